/* inline_call checks nothing, and GCC's own test is not one that a plugin can call.  So the verdict
   on the callee is GCC's: the reason that it gave, its summary, the symbol's availability, and the
   target's hook.  GCC may have given it while the call lay in another function, so the rest does not
   weigh differences between the two functions as GCC does, but allows none. */
#include "plugin/inlining/obstacles.h"

#include "plugin/feedback/skip.h"
#include "plugin/gcc/ipa.h"
#include "plugin/inlining/recursion.h"

namespace pgolens
{
namespace
{

bool lies_within(cgraph_edge *call, const std::function<bool(tree)> &is_the_one)
{
    for (cgraph_node *node = call->caller;; node = node->callers->caller) {
        if (is_the_one(node->decl))
            return true;
        if (!node->inlined_to)
            return false;
    }
}

bool has_skipped_code(cgraph_node *node)
{
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        if (!call->inline_failed && has_skipped_code(call->callee))
            return true;
    return is_skipped(node->decl);
}

bool is_skipped_call(cgraph_edge *call, cgraph_node *callee)
{
    return skips_any() && (lies_within(call, is_skipped) || has_skipped_code(callee) ||
                           (call->call_stmt && is_from_skipped_function(call->call_stmt)));
}

/* GCC's limit, which it does not come to once a limit on size has failed. */
bool outgrows_stack(cgraph_edge *call, cgraph_node *callee)
{
    cgraph_node *root = root_of(call);
    HOST_WIDE_INT added = ipa_fn_summaries->get(callee)->estimated_stack_size;
    HOST_WIDE_INT needed = ipa_get_stack_frame_offset(call->caller) + added +
                           ipa_size_summaries->get(call->caller)->estimated_self_stack_size;
    HOST_WIDE_INT own = ipa_size_summaries->get(root)->estimated_self_stack_size;
    return added && needed > ipa_fn_summaries->get(root)->estimated_stack_size &&
           needed > opt_for_fn(root->decl, param_large_stack_frame) &&
           needed > own + own * opt_for_fn(root->decl, param_stack_frame_growth) / 100;
}

/* Each of these applies to a whole function, so inlined code would gain or lose it. */
bool differ_in_attributes(tree root, tree callee)
{
    for (const char *name : {"no_sanitize", "no_sanitize_coverage", "strub", "no_stack_protector",
                             "stack_protect", "zero_call_used_regs", "no_split_stack", "naked"})
        if (lookup_attribute(name, DECL_ATTRIBUTES(root)) ||
            lookup_attribute(name, DECL_ATTRIBUTES(callee)))
            return true;
    return false;
}

bool are_compiled_alike(tree root, tree callee)
{
    tree personality = DECL_FUNCTION_PERSONALITY(callee);
    return opts_for_fn(root) == opts_for_fn(callee) && !differ_in_attributes(root, callee) &&
           targetm.target_option.can_inline_p(root, callee) &&
           (!personality || !DECL_FUNCTION_PERSONALITY(root) ||
            personality == DECL_FUNCTION_PERSONALITY(root));
}

} // namespace

const char *obstacle_to(cgraph_edge *call, uint64_t frame_before)
{
    cgraph_node *root = root_of(call);
    availability available{};
    cgraph_node *callee = call->callee->ultimate_alias_target(&available, root);
    ipa_fn_summary *summary = ipa_fn_summaries->get(callee);
    if (available <= AVAIL_INTERPOSABLE || !summary || !summary->inlinable || callee->thunk ||
        root->thunk || callee->calls_comdat_local || call->call_stmt_cannot_inline_p ||
        call->speculative || flag_live_patching || flag_tm)
        return "the callee cannot be inlined here";
    if (opt_for_fn(root->decl, optimize_size) || !opt_for_fn(root->decl, flag_inline_functions))
        return "the caller's options ask for little inlining";
    if (!are_compiled_alike(root->decl, callee->decl))
        return "the two functions have different options";
    if (is_skipped_call(call, callee))
        return skipped_reason;
    if (lies_within(call, [&](tree function) { return function == callee->decl; }))
        return "the call is recursive";
    if (!has_room_for(call, frame_before) && !may_keep_tail_call(call))
        return "the caller may be recursive, and its stack frame might grow";
    return outgrows_stack(call, callee) ? "the stack frame would grow too much" : nullptr;
}

} // namespace pgolens
