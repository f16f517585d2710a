#include "plugin/dispatch/handlers.h"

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

} // namespace

bool is_dispatch_to_handler(gcall *call, cgraph_node *target)
{
    if (!target || !calls_own_kind(current_function_decl, call) || !is_last_effect(call))
        return false;
    target = target->ultimate_alias_target();
    for (cgraph_edge *next = target->indirect_calls; next; next = next->next_callee)
        if (next->call_stmt && calls_own_kind(target->decl, next->call_stmt))
            return true;
    return false;
}

} // namespace pgolens
