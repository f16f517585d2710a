#include "plugin/sampled/profile.h"

#include "plugin/sampled/stacks.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/ipa.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/arguments.h"
#include "plugin/feedback/skip.h"
#include "plugin/inlining/recursion.h"
#include "plugin/feedback/unit_profile.h"

#include "cfgexpand.h"
#include "ipa-utils.h"

extern "C" {
#include "lib/inlining/lift.h"
}

namespace pgolens
{
namespace
{

struct hot_call {
    gcall *call;
    uint64_t samples;
};

uint64_t peak_of_copies(cgraph_edge *call)
{
    uint64_t peak = 0;
    for (const auto *copy : inlined_at(sampled_line_of(call->call_stmt), call->callee->decl))
        peak = std::max(peak, pgolens_sampled_peak(copy));
    return peak;
}

class stack_inliner
{
    cgraph_node *root;
    uint64_t least_hot;
    bool is_recursive;
    std::set<gcall *> seen;

    /* By falling samples. */
    std::vector<hot_call> new_hot_calls()
    {
        std::vector<hot_call> calls;
        for (cgraph_edge *call = root->callees; call; call = call->next_callee) {
            if (!call->callee->definition || !seen.insert(call->call_stmt).second)
                continue;
            uint64_t samples = peak_of_copies(call);
            if (samples >= least_hot)
                calls.push_back({call->call_stmt, samples});
        }
        std::stable_sort(calls.begin(), calls.end(), [](const hot_call &a, const hot_call &b) {
            return a.samples > b.samples;
        });
        return calls;
    }

    const char *obstacle_to(cgraph_node *callee) const
    {
        if (!callee->has_gimple_body_p() || !gimple_in_ssa_p(DECL_STRUCT_FUNCTION(callee->decl)))
            return "the callee cannot be inlined here";
        if (is_skipped(root->decl) || is_skipped(callee->decl))
            return skipped_reason;
        if (callee == root)
            return "the call is recursive";
        if (!pgolens_has_room_for_stacks(ipa_size_summaries->get(root)->size))
            return "the caller is too large already";
        if (estimated_stack_frame_size(callee) > param_large_stack_frame)
            return "the stack frame would grow too much";
        return nullptr;
    }

    /* GCC's early inliner does it, with all its checks but those of size.  Null, or its objection.
     */
    const char *inline_alone(gcall *call, cgraph_node *callee)
    {
        if (!ipa_fn_summaries->get(callee))
            compute_fn_summary(callee, true);
        if (is_recursive && may_add_to_frame(root->get_edge(call)))
            return "the caller may be recursive, and its stack frame might grow";
        for (cgraph_edge *other = root->callees; other; other = other->next_callee)
            if (other->call_stmt != call)
                other->inline_failed = CIF_FUNCTION_NOT_INLINABLE;
        tree decl = callee->decl;
        bool disregarded = DECL_DISREGARD_INLINE_LIMITS(decl);
        DECL_DISREGARD_INLINE_LIMITS(decl) = 1;
        int inlines_small_functions = std::exchange(flag_early_inlining, 0);
        unsigned todo = early_inliner(cfun);
        flag_early_inlining = inlines_small_functions;
        DECL_DISREGARD_INLINE_LIMITS(decl) = disregarded;

        cgraph_edge *refused = gimple_bb(call) ? root->get_edge(call) : nullptr;
        const char *objection =
            refused ? cgraph_inline_failed_string(refused->inline_failed) : nullptr;
        if (todo) {
            execute_fixup_cfg();
            cleanup_tree_cfg(TODO_update_ssa);
            update_ssa(TODO_update_ssa);
        }
        free_dominance_info(CDI_DOMINATORS);
        cgraph_edge::rebuild_edges();
        compute_fn_summary(root, true);
        return objection;
    }

    void consider(const hot_call &hot)
    {
        cgraph_edge *call = gimple_bb(hot.call) ? root->get_edge(hot.call) : nullptr;
        if (!call || !call->callee)
            return;
        cgraph_node *callee = call->callee->ultimate_alias_target();
        const char *name = symbol_name(callee->decl);
        decision &record =
            record_decision(PGOLENS_KIND_INLINE, root->decl, location_of(hot.call), hot.samples);
        const char *obstacle = obstacle_to(callee);
        if (!obstacle)
            obstacle = inline_alone(hot.call, callee);
        if (!obstacle)
            record.action = PGOLENS_ACTION_INLINED;
        record.reason = obstacle ? obstacle : "a hot inline stack of the sampled program";
        record.figures = {percentile_figure(percentile_of_samples(hot.samples))};
        record.targets = {{name, hot.samples, !obstacle, obstacle ? obstacle : "inlined"}};
    }

  public:
    stack_inliner(cgraph_node *root, uint64_t least_hot, bool is_recursive)
        : root(root), least_hot(least_hot), is_recursive(is_recursive)
    {
    }

    void run()
    {
        inside_function inside(root);
        if (!optimize || optimize_size || flag_no_inline)
            return;
        compute_fn_summary(root, true);
        for (auto calls = new_hot_calls(); !calls.empty(); calls = new_hot_calls())
            for (const hot_call &call : calls)
                consider(call);
    }
};

} // namespace

void inline_hot_stacks()
{
    uint64_t least_hot = least_samples_within(arguments().hot);
    if (!arguments().lift_inline_limits || least_hot == PGOLENS_NO_COUNT)
        return;
    /* Callers first, so that they get a callee without the stacks of its own copy. */
    std::vector<cgraph_node *> order(symtab->cgraph_count);
    order.resize(ipa_reverse_postorder(order.data()));
    std::vector<tree> roots;
    for (cgraph_node *node : order)
        if (node->has_gimple_body_p() && !samples_of(node->decl).empty())
            roots.push_back(node->decl);
    std::set<tree> recursive = find_recursive_functions();
    /* A function goes when its last call is inlined. */
    for (tree root : roots)
        if (cgraph_node *node = cgraph_node::get(root); node && node->has_gimple_body_p())
            stack_inliner(node, least_hot, recursive.count(root)).run();
}

} // namespace pgolens
