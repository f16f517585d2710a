#include "plugin/inlining/frames.h"

#include "plugin/gcc/ipa.h"
#include "plugin/inlining/live_values.h"

namespace pgolens
{
namespace
{

/* How many calls deep the inliner is expected to go; beyond that a large frame is assumed. */
constexpr int most_nested_calls = 4;
constexpr pgolens_frame_need large_frame = {PGOLENS_UNKNOWN_BYTES, PGOLENS_UNKNOWN_BYTES, 0};

/* A variable-length array has no size in the summary, and rules out every tail call around it. */
bool is_alloca(tree function)
{
    return fndecl_built_in_p(function, BUILT_IN_NORMAL) &&
           ALLOCA_FUNCTION_CODE_P(DECL_FUNCTION_CODE(function));
}

pgolens_frame_need most_need_of(cgraph_node *node, const call_test &will_follow, int depth)
{
    const ipa_size_summary *summary = ipa_size_summaries->get(node);
    if (depth == most_nested_calls || !summary)
        return large_frame;
    pgolens_frame_need need = {0, peak_live_bytes(node).most, summary->size};
    for (cgraph_edge *call = node->callees; call && need.values < PGOLENS_UNKNOWN_BYTES;
         call = call->next_callee) {
        if (is_alloca(call->callee->decl))
            return large_frame;
        if (call->inline_failed && !will_follow(call))
            continue;
        pgolens_frame_need inner = most_need_of(call->callee->function_symbol(), will_follow,
                                                depth + (call->inline_failed != CIF_OK));
        need.variables = std::max(need.variables, inner.variables);
        need.values =
            std::max(need.values, pgolens_bytes_at_call(live_bytes_across(call).most, &inner));
    }
    need.variables += summary->estimated_self_stack_size;
    return need;
}

} // namespace

uint64_t least_frame_of(cgraph_node *root)
{
    uint64_t bytes = peak_live_bytes(root).least;
    for (cgraph_edge *call = root->callees; call; call = call->next_callee)
        if (!call->inline_failed)
            bytes = std::max(bytes, live_bytes_across(call).least + least_frame_of(call->callee));
    return bytes;
}

pgolens_frame_need need_of(cgraph_edge *call, const call_test &will_follow)
{
    cgraph_node *callee = call->callee->function_symbol();
    return callee->definition && ipa_fn_summaries->get(callee)
               ? most_need_of(callee, will_follow, 0)
               : pgolens_frame_need{};
}

uint64_t bytes_in_use_at(cgraph_edge *call)
{
    cgraph_node *caller = call->caller;
    return live_bytes_across(call).most +
           (caller->inlined_to ? bytes_in_use_at(caller->callers) : 0);
}

} // namespace pgolens
