#include "plugin/calls/function_traits.h"

#include "plugin/library.h"

namespace pgolens
{
namespace
{

uint64_t hash_passing(uint64_t seed, tree type)
{
    seed = pgolens_hash_number(seed, AGGREGATE_TYPE_P(type) ? int_size_in_bytes(type) : -1);
    return pgolens_hash_number(seed, TYPE_MODE(type));
}

/* For a TYPE with no prototype, as C allows, ACTUAL stands in for its parameters' types. */
uint32_t hash_signature(tree type, const std::vector<tree> &actual)
{
    uint64_t hash = hash_passing(stdarg_p(type), TREE_TYPE(type));
    for (tree each = TYPE_ARG_TYPES(type); each; each = TREE_CHAIN(each))
        if (!VOID_TYPE_P(TREE_VALUE(each)))
            hash = hash_passing(hash, TREE_VALUE(each));
    if (!prototype_p(type))
        for (tree each : actual)
            hash = hash_passing(hash, each);
    return static_cast<uint32_t>(hash);
}

/* GCC calls these unasked, so every program has them. */
bool is_in_every_link(tree decl)
{
    auto is = [&](built_in_function code) { return fndecl_built_in_p(decl, code); };
    return TREE_CODE(decl) == FUNCTION_DECL &&
           (DECL_IS_REPLACEABLE_OPERATOR(decl) || is(BUILT_IN_MEMCPY) || is(BUILT_IN_MEMMOVE) ||
            is(BUILT_IN_MEMSET) || is(BUILT_IN_MEMCMP));
}

/* The DECL_UID of each symbol that another unit defines, or that leads to one. */
std::set<unsigned> symbols_with_needs()
{
    std::set<unsigned> found;
    std::vector<symtab_node *> pending;
    auto add = [&](symtab_node *symbol) {
        if (found.insert(DECL_UID(symbol->decl)).second)
            pending.push_back(symbol);
    };
    symtab_node *symbol = nullptr;
    FOR_EACH_SYMBOL(symbol)
    if ((!symbol->definition || DECL_EXTERNAL(symbol->decl)) && !is_in_every_link(symbol->decl))
        add(symbol);
    bool shared_data_is_clean = !flag_data_sections;
    while (!pending.empty()) {
        symbol = pending.back();
        pending.pop_back();
        ipa_ref *use = nullptr;
        for (unsigned i = 0; symbol->iterate_referring(i, use); i++)
            add(use->referring);
        if (cgraph_node *callee = dyn_cast<cgraph_node *>(symbol)) {
            for (cgraph_edge *call = callee->callers; call; call = call->next_caller)
                add(call->caller);
        } else if (shared_data_is_clean && symbol->definition && !DECL_EXTERNAL(symbol->decl)) {
            /* Variables share their sections, so the linker keeps all of them or none. */
            shared_data_is_clean = false;
            varpool_node *variable = nullptr;
            FOR_EACH_DEFINED_VARIABLE(variable)
            add(variable);
        }
    }
    return found;
}

uint32_t owner_flags()
{
    const char *first = nullptr;
    symtab_node *symbol = nullptr;
    FOR_EACH_DEFINED_SYMBOL (symbol) {
        tree decl = symbol->decl;
        if (TREE_PUBLIC(decl) && !DECL_EXTERNAL(decl) && !DECL_WEAK(decl) && !DECL_COMDAT(decl) &&
            !(VAR_P(decl) && (DECL_COMMON(decl) || DECL_HARD_REGISTER(decl))) &&
            (!first || strcmp(symbol->asm_name(), first) < 0))
            first = symbol->asm_name();
    }
    if (!first)
        return 0;
    return static_cast<uint32_t>(pgolens_hash(0, first, strlen(first)) | 1)
           << PGOLENS_FUNCTION_OWNER_SHIFT;
}

} // namespace

uint32_t signature_of(tree function_or_type)
{
    if (TYPE_P(function_or_type))
        return hash_signature(function_or_type, {});
    std::vector<tree> parameters;
    for (tree each = DECL_ARGUMENTS(function_or_type); each; each = DECL_CHAIN(each))
        parameters.push_back(DECL_ARG_TYPE(each));
    return hash_signature(TREE_TYPE(function_or_type), parameters);
}

uint32_t signature_of(const gcall *call)
{
    std::vector<tree> arguments;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++)
        arguments.push_back(TREE_TYPE(gimple_call_arg(call, i)));
    return hash_signature(gimple_call_fntype(call), arguments);
}

bool can_be_called_directly(cgraph_node *node)
{
    tree decl = node->decl;
    for (const char *attribute : {"always_inline", "error", "warning", "target_clones"})
        if (lookup_attribute(attribute, DECL_ATTRIBUTES(decl)))
            return false;
    return !node->ifunc_resolver && !DECL_STATIC_CHAIN(decl) && !DECL_FUNCTION_VERSIONED(decl) &&
           !fndecl_built_in_p(decl) && !(flags_from_decl_or_type(decl) & ECF_RETURNS_TWICE);
}

bool links_alone(cgraph_node *node)
{
    static const std::set<unsigned> with_needs = symbols_with_needs();
    return !with_needs.count(DECL_UID(node->decl));
}

uint32_t flags_of(cgraph_node *node)
{
    static const uint32_t owner = owner_flags();
    return (TREE_PUBLIC(node->decl) ? uint32_t{PGOLENS_FUNCTION_PUBLIC} : owner) |
           (node->get_comdat_group() ? PGOLENS_FUNCTION_COMDAT : 0);
}

uint32_t size_of(function *body)
{
    uint32_t size = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, body)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            size += estimate_num_insns(gsi_stmt(at), &eni_size_weights);
    return size;
}

} // namespace pgolens
