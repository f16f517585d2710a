#include "plugin/dispatch/handlers.h"

#include "plugin/calls/outcomes.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/tail_calls.h"

namespace pgolens
{
namespace
{

/* A virtual one is rather a wrapper that passes its call on. */
bool calls_own_kind(tree function, gcall *call)
{
    return TREE_CODE(gimple_call_fn(call)) != OBJ_TYPE_REF &&
           types_compatible_p(gimple_call_fntype(call), TREE_TYPE(function));
}

bool is_only_returned(tree value)
{
    constexpr int most_joins = 4;
    use_operand_p use = nullptr;
    gimple *user = nullptr;
    for (int joins = 0; joins < most_joins; joins++) {
        if (!single_imm_use(value, &use, &user) || !is_a<gphi *>(user))
            return user && is_a<greturn *>(user);
        value = gimple_phi_result(user);
    }
    return false;
}

bool becomes_jump(gcall *call)
{
    tree result = gimple_call_lhs(call);
    return flag_optimize_sibling_calls && is_last_effect(call) && !has_local_in_memory() &&
           (!result || (TREE_CODE(result) == SSA_NAME && is_only_returned(result)));
}

/* Unlike a reader that now and then calls for more, a handler makes CALL in a good part of its runs.
   Guards take that count away. */
bool is_usual(gcall *call)
{
    constexpr uint64_t most_runs_for_each = 4;
    return has_promoted_calls(current_function_decl) ||
           count_of(gimple_bb(call)) > count_of(ENTRY_BLOCK_PTR_FOR_FN(cfun)) / most_runs_for_each;
}

bool passes_on(gcall *call)
{
    return calls_own_kind(current_function_decl, call) && becomes_jump(call);
}

} // namespace

bool is_dispatch_to_handler(gcall *call, cgraph_node *target)
{
    target = target ? target->ultimate_alias_target() : nullptr;
    if (!target || !target->has_gimple_body_p() || !passes_on(call))
        return false;
    inside_function inside(target);
    for (cgraph_edge *next = target->indirect_calls; next; next = next->next_callee)
        if (gcall *onward = next->call_stmt;
            onward && gimple_bb(onward) && is_usual(onward) && passes_on(onward))
            return true;
    return false;
}

} // namespace pgolens
