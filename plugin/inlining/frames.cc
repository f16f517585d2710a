#include "plugin/inlining/frames.h"

#include "plugin/gcc/ipa.h"
#include "plugin/inlining/live_values.h"

namespace pgolens
{
namespace
{

/* How many calls deep the inliner is expected to go; beyond that a large frame is assumed. */
constexpr int most_nested_calls = 4;
constexpr uint64_t large_frame = 1 << 20;

uint64_t variables_of(cgraph_node *node)
{
    const ipa_size_summary *summary = ipa_size_summaries->get(node);
    return summary ? summary->estimated_self_stack_size : 0;
}

/* A variable-length array has no size in the summary, and rules out every tail call around it. */
bool is_alloca(tree function)
{
    return fndecl_built_in_p(function, BUILT_IN_NORMAL) &&
           ALLOCA_FUNCTION_CODE_P(DECL_FUNCTION_CODE(function));
}

uint64_t most_frame_of(cgraph_node *node, const call_test &will_follow, int depth)
{
    if (depth == most_nested_calls)
        return large_frame;
    uint64_t bytes = peak_live_bytes(node).most;
    for (cgraph_edge *call = node->callees; call && bytes < large_frame; call = call->next_callee)
        if (is_alloca(call->callee->decl))
            bytes = large_frame;
        else if (!call->inline_failed || will_follow(call))
            bytes = std::max(bytes, live_bytes_across(call).most +
                                        most_frame_of(call->callee->function_symbol(), will_follow,
                                                      depth + (call->inline_failed != CIF_OK)));
    return variables_of(node) + bytes;
}

} // namespace

uint64_t least_frame_of(cgraph_node *root)
{
    uint64_t bytes = peak_live_bytes(root).least;
    for (cgraph_edge *call = root->callees; call; call = call->next_callee)
        if (!call->inline_failed)
            bytes = std::max(bytes, live_bytes_across(call).least + least_frame_of(call->callee));
    return variables_of(root) + bytes;
}

uint64_t bytes_added_by(cgraph_edge *call, const call_test &will_follow)
{
    cgraph_node *callee = call->callee->function_symbol();
    return callee->definition && ipa_fn_summaries->get(callee)
               ? most_frame_of(callee, will_follow, 0)
               : 0;
}

uint64_t bytes_in_use_at(cgraph_edge *call)
{
    cgraph_node *caller = call->caller;
    return live_bytes_across(call).most + variables_of(caller) +
           (caller->inlined_to ? bytes_in_use_at(caller->callers) : 0);
}

} // namespace pgolens
