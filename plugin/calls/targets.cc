#include "plugin/calls/targets.h"

#include "plugin/calls/aliases.h"
#include "plugin/calls/function_traits.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{
namespace
{

constexpr const char *other_type = "its type differs from the call's";

std::unordered_map<uint32_t, const char *> unmapped_names;

/* Names, since nodes come and go between passes. */
std::unordered_map<uint32_t, const char *> names_by_ident()
{
    std::unordered_map<uint32_t, const char *> names;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        if (node->profile_id && !node->clone_of && !node->former_clone_of)
            names[node->profile_id] = kept(node->asm_name());
    return names;
}

cgraph_node *defined_here(uint32_t ident)
{
    static const std::unordered_map<uint32_t, const char *> names = names_by_ident();
    auto found = names.find(ident);
    cgraph_node *node = found == names.end()
                            ? nullptr
                            : cgraph_node::get_for_asmname(get_identifier(found->second));
    return node && node->definition && !DECL_EXTERNAL(node->decl) ? node : nullptr;
}

/* The unit may have a method's body only in case a call is devirtualised.  A guard has it compiled
   after all, and then the link needs what it needs, and a shared object exports it. */
bool is_compiled_anyway(cgraph_node *node)
{
    return node->address_taken || node->callers || !DECL_COMDAT(node->decl);
}

/* A strong definition elsewhere is likely, and has the same ident. */
bool may_be_overridden(cgraph_node *node)
{
    return DECL_WEAK(node->decl) && !DECL_COMDAT(node->decl);
}

void describe_local(const gcall *call, cgraph_node *node, call_target &target)
{
    target.name = symbol_name(node->decl);
    target.local = node;
    if (signature_of(node->decl) != signature_of(call) ||
        !comp_type_attributes(TREE_TYPE(node->decl), gimple_call_fntype(call))) {
        target.obstacle = other_type;
        return;
    }
    if (is_skipped(node->function_symbol()->decl)) {
        target.obstacle = skipped_reason;
        target.gcc_may_reach = true;
        return;
    }
    /* Its frame is freed on one path, and GCC 12 warns of a use after that in the caller. */
    if (function *body = DECL_STRUCT_FUNCTION(node->decl); body && body->coroutine_component) {
        target.obstacle = "it is the body of a coroutine";
        target.gcc_may_reach = true;
        return;
    }
    if (!can_be_called_directly(node)) {
        target.obstacle = "its attributes rule out a direct call";
        target.gcc_may_reach = true;
        return;
    }
    cgraph_node *body = node->function_symbol();
    bool inlinable = body->has_gimple_body_p() && !DECL_UNINLINABLE(body->decl) &&
                     !may_be_overridden(node) &&
                     targetm.target_option.can_inline_p(current_function_decl, body->decl);
    target.reach = inlinable ? PGOLENS_REACH_INLINABLE : PGOLENS_REACH_DIRECT;
    target.size = inlinable ? size_of(DECL_STRUCT_FUNCTION(body->decl)) : 0;
}

const char *obstacle_to(const pgolens_target &mapped, const gcall *call, const settings &asked)
{
    if (!asked.cross_unit)
        return "it is in another unit, and icp-cross-unit is off";
    if (!mapped.same_module)
        return "it is in another executable or shared object";
    if (mapped.signature != signature_of(call))
        return other_type;
    if (!flag_generate_lto)
        return "it is in another unit, which takes -flto";
    return nullptr;
}

void describe_foreign(const gcall *call, const pgolens_target &mapped, const settings &asked,
                      call_target &target)
{
    target.name = mapped.name;
    target.size = mapped.size;
    target.mapped = mapped;
    if (const char *obstacle = obstacle_to(mapped, call, asked)) {
        target.obstacle = obstacle;
        target.gcc_may_reach = flag_generate_lto && !asked.cross_unit;
    } else {
        target.reach = PGOLENS_REACH_INLINABLE;
    }
}

} // namespace

call_target find_target(const gcall *call, uint32_t ident, bool is_dominant, const plan &in_force)
{
    call_target target;
    target.ident = ident;
    pgolens_target mapped{};
    bool is_mapped = program_summary() &&
                     pgolens_summary_target(program_summary(), in_force.unit, ident, &mapped);
    cgraph_node *node = defined_here(ident);
    bool is_in_module = is_mapped && mapped.same_module && mapped.emitted;
    if (node && (is_compiled_anyway(node) || is_dominant || (is_in_module && links_alone(node)))) {
        describe_local(call, node, target);
    } else if (is_mapped) {
        describe_foreign(call, mapped, in_force.asked, target);
    } else if (unmapped_names.count(ident)) {
        target.name = unmapped_names[ident];
        target.obstacle = "it is in another unit, of which samples tell too little";
        target.gcc_may_reach = flag_generate_lto;
    } else {
        target.name = kept(formatted("(function %u)", ident));
        target.obstacle = "no unit map names it, or two do";
        target.gcc_may_reach = flag_generate_lto;
    }
    return target;
}

void name_unmapped_target(uint32_t ident, const char *name)
{
    unmapped_names[ident] = name;
}

cgraph_node *callee_for(const gcall *call, const call_target &target)
{
    cgraph_node *node = target.local;
    if (!node)
        return declare_alias(target.mapped, target.ident, gimple_call_fntype(call));
    if (node->can_be_discarded_p() || may_be_overridden(node) ||
        decl_binds_to_current_def_p(node->decl))
        return node;
    /* The name may be interposed, but this code's own address can be tested and its body inlined.
     */
    symtab_node *own_name = node->noninterposable_alias();
    return own_name ? dyn_cast<cgraph_node *>(own_name) : node;
}

} // namespace pgolens
