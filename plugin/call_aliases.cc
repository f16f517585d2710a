#include "call_aliases.h"

#include "function_traits.h"
#include "passes.h"
#include "places.h"
#include "plan.h"
#include "unit_profile.h"

namespace pgolens
{
namespace
{

constexpr const char *alias_mark = ".pgolens.";

struct promised_alias {
    std::string name, target; /* the target's assembler name, in GCC's own spelling */
};

std::vector<promised_alias> promised;

std::string alias_of(cgraph_node *node)
{
    return alias_name(symbol_name(node->decl), node->profile_id);
}

unsigned choose_aliases()
{
    if (!program_summary() || flag_generate_lto || !arguments().promote_calls ||
        !arguments().cross_unit)
        return 0;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        const plan *in_force = plan_of(node->decl);
        if (in_force && node->profile_id &&
            pgolens_summary_called_from_outside(program_summary(), in_force->unit,
                                                node->profile_id) &&
            is_nameable(node))
            promised.push_back({alias_of(node), node->asm_name()});
    }
    return 0;
}

/* In assembly and last of all, so that an alias changes nothing about how its target is compiled,
   nor whether it is. */
void define_aliases()
{
    for (const promised_alias &alias : promised) {
        symtab_node *target = symtab_node::get_for_asmname(get_identifier(alias.target.c_str()));
        if (!target || !target->definition || !TREE_ASM_WRITTEN(target->decl))
            continue;
        const char *name = alias.name.c_str();
        fprintf(asm_out_file, "\t.weak\t%s\n\t.hidden\t%s\n", name, name);
        ASM_OUTPUT_DEF(asm_out_file, name, alias.target.c_str());
    }
}

void bind(cgraph_node *alias, cgraph_node *target)
{
    TREE_PUBLIC(alias->decl) = DECL_EXTERNAL(alias->decl) = DECL_WEAK(alias->decl) = 0;
    DECL_VISIBILITY(alias->decl) = VISIBILITY_DEFAULT;
    DECL_VISIBILITY_SPECIFIED(alias->decl) = 0;
    alias->externally_visible = false;
    alias->resolution = LDPR_PREVAILING_DEF_IRONLY;
    alias->resolve_alias(target);
    target->local = false;
}

/* Under -flto no unit defines an alias.  lto1 makes each a local name of its target, if that has
   outlived the removal of unused functions, and the inliner sees through it. */
unsigned bind_aliases()
{
    std::map<std::string, cgraph_node *> unbound;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node)
        if (!node->definition && DECL_WEAK(node->decl) && strstr(node->asm_name(), alias_mark))
            unbound[node->asm_name()] = node;
    if (unbound.empty() || flag_incremental_link == INCREMENTAL_LINK_LTO)
        return 0;
    FOR_EACH_DEFINED_FUNCTION (node) {
        if (!node->profile_id || node->alias || !node->address_taken)
            continue;
        auto alias = unbound.find(alias_of(node));
        if (alias == unbound.end() || node->can_be_discarded_p() || !can_be_called_directly(node) ||
            signature_of(TREE_TYPE(node->decl)) != signature_of(TREE_TYPE(alias->second->decl)))
            continue;
        bind(alias->second, node);
        unbound.erase(alias);
    }
    return 0;
}

} // namespace

std::string alias_name(const char *name, uint32_t ident)
{
    /* NAME comes from a file, and goes into assembly. */
    size_t plain = 0;
    while (ISIDNUM(name[plain]) && !ISDIGIT(name[0]))
        plain++;
    return std::string(name, plain) + alias_mark + std::to_string(ident);
}

cgraph_node *declare_alias(const std::string &alias, tree type)
{
    tree name = get_identifier(alias.c_str());
    if (cgraph_node *declared = cgraph_node::get_for_asmname(name))
        return declared;
    tree decl = build_decl(UNKNOWN_LOCATION, FUNCTION_DECL, name, type);
    SET_DECL_ASSEMBLER_NAME(decl, name);
    TREE_PUBLIC(decl) = DECL_EXTERNAL(decl) = DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = 1;
    TREE_USED(decl) = DECL_WEAK(decl) = DECL_VISIBILITY_SPECIFIED(decl) = 1;
    DECL_VISIBILITY(decl) = VISIBILITY_HIDDEN;
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier("weak"), NULL_TREE, NULL_TREE);
    return cgraph_node::get_create(decl);
}

void add_alias_passes()
{
    if (is_link_time()) {
        add_regular_ipa_pass("pgolens-bind", after("whole-program"), bind_aliases);
        return;
    }
    add_regular_ipa_pass("pgolens-aliases", after("whole-program"), choose_aliases);
    on_event(PLUGIN_FINISH_UNIT, define_aliases);
}

} // namespace pgolens
