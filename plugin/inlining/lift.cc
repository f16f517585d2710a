#include "plugin/inlining/lift.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/ipa.h"
#include "plugin/calls/outcomes.h"
#include "plugin/gcc/places.h"
#include "plugin/inlining/frames.h"
#include "plugin/inlining/obstacles.h"
#include "plugin/inlining/recursion.h"
#include "plugin/feedback/unit_profile.h"

extern "C" {
#include "lib/inlining/lift.h"
}

namespace pgolens
{
namespace
{

/* The lowest cutoff that CALL may be judged by. */
uint64_t cutoff_for(cgraph_edge *call)
{
    const plan *in_force = plan_of(call->caller->decl);
    if (!in_force)
        return PGOLENS_NO_COUNT;
    uint64_t least = in_force->asked.lift_inline_limits ? in_force->inline_count : PGOLENS_NO_COUNT;
    return std::min(least, promoted_call_cutoff(call, *in_force));
}

bool was_refused_for_cost(cgraph_edge *call)
{
    switch (call->inline_failed) {
    case CIF_LARGE_FUNCTION_GROWTH_LIMIT:
    case CIF_MAX_INLINE_INSNS_SINGLE_LIMIT:
    case CIF_MAX_INLINE_INSNS_AUTO_LIMIT:
    case CIF_INLINE_UNIT_GROWTH_LIMIT:
    case CIF_UNLIKELY_CALL:
    case CIF_ORIGINALLY_INDIRECT_CALL:
        return true;
    default:
        return was_held_back(call);
    }
}

class lifter
{
    struct root_account {
        uint32_t size;
        uint64_t frame;
        int64_t growth;
    };

    /* By falling priority.  An edge that GCC removes meanwhile leaves `waiting`. */
    std::set<std::pair<double, int>> queue;
    std::unordered_map<int, cgraph_edge *> waiting;
    std::unordered_map<int, root_account> accounts;
    int64_t total_growth = 0;

    root_account &account_of(cgraph_node *root)
    {
        auto [entry, is_new] = accounts.try_emplace(root->get_uid());
        if (is_new)
            entry->second = {static_cast<uint32_t>(ipa_size_summaries->get(root)->size),
                             may_be_recursive(root->decl) ? least_frame_of(root) : 0, 0};
        return entry->second;
    }

    const char *obstacle(cgraph_edge *call)
    {
        return obstacle_to(call, account_of(root_of(call)).frame);
    }

    pgolens_inline_site describe(cgraph_edge *call)
    {
        cgraph_node *callee = call->callee->ultimate_alias_target();
        sreal general_time = 0, inlined_time = estimate_edge_time(call, &general_time);
        double call_time = general_time.to_double() + ipa_call_summaries->get(call)->call_stmt_time;
        const root_account &account = account_of(root_of(call));
        pgolens_inline_site site{};
        site.count = count_of(call);
        site.cutoff_count = cutoff_for(call);
        site.median_count = plan_of(call->caller->decl)->median_count;
        site.growth = estimate_edge_growth(call);
        site.last_call = callee == call->callee && !callee->callers->next_caller &&
                         callee->will_be_removed_from_program_if_no_direct_calls_p(true);
        site.call_time = call_time;
        site.time_saved = call_time - inlined_time.to_double();
        site.keeps_tail_call = may_keep_tail_call(call);
        site.root_size = account.size;
        site.root_growth = account.growth;
        site.total_growth = total_growth;
        return site;
    }

    static bool is_candidate(cgraph_edge *call)
    {
        return was_refused_for_cost(call) && count_of(call) > 0 &&
               (count_of(call) >= cutoff_for(call) || may_keep_tail_call(call)) &&
               call->callee->ultimate_alias_target()->definition;
    }

    void enqueue(cgraph_edge *call)
    {
        pgolens_inline_site site = obstacle(call) ? pgolens_inline_site{} : describe(call);
        queue.emplace(-pgolens_inline_priority(&site), call->get_uid());
        waiting[call->get_uid()] = call;
    }

    void enqueue_calls_of(cgraph_node *node)
    {
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
            if (!call->inline_failed)
                enqueue_calls_of(call->callee);
            else if (is_candidate(call))
                enqueue(call);
    }

    static decision &record_for(cgraph_edge *call)
    {
        location_t where = call->call_stmt ? gimple_location(call->call_stmt) : UNKNOWN_LOCATION;
        decision &record = record_decision(
            PGOLENS_KIND_INLINE, root_of(call)->decl,
            is_known(where) ? where : DECL_SOURCE_LOCATION(call->caller->decl), count_of(call));
        record.targets.push_back({symbol_name(call->callee->decl), count_of(call), false,
                                  cgraph_inline_failed_string(call->inline_failed)});
        if (!in_lto_p)
            record.figures.push_back(percentile_figure(percentile_of(record.count)));
        return record;
    }

    void consider(cgraph_edge *call)
    {
        decision &record = record_for(call);
        if (const char *reason = obstacle(call)) {
            record.reason = reason;
            return;
        }
        pgolens_inline_site site = describe(call);
        pgolens_inline_verdict verdict = pgolens_decide_inline(&site);
        record.reason = verdict.reason;
        record.figures.insert(record.figures.end(), {{"growth", static_cast<double>(site.growth)},
                                                     {"call_time", site.call_time},
                                                     {"time_saved", site.time_saved}});
        if (!verdict.inline_it)
            return;
        record.action = PGOLENS_ACTION_INLINED;
        record.targets[0].outcome = "inlined";
        record.targets[0].promoted = true;
        account_of(root_of(call)).growth += site.growth;
        total_growth += site.last_call ? 0 : std::max(site.growth, 0);
        /* Without this list GCC overlooks calls that became direct, and keeps their old size. */
        auto_vec<cgraph_edge *> made_direct;
        inline_call(call, true, &made_direct, nullptr, true);
        enqueue_calls_of(call->callee);
        changed = true;
    }

  public:
    bool changed = false;

    void run()
    {
        auto forget = [](cgraph_edge *call, void *self) {
            static_cast<lifter *>(self)->waiting.erase(call->get_uid());
        };
        cgraph_edge_hook_list *hook = symtab->add_edge_removal_hook(forget, this);
        cgraph_node *node = nullptr;
        FOR_EACH_DEFINED_FUNCTION (node)
            if (!node->inlined_to && !node->alias)
                enqueue_calls_of(node);
        while (!queue.empty()) {
            auto next = waiting.extract(queue.extract(queue.begin()).value().second);
            /* Inlining its caller elsewhere may have taken most of a call's count away. */
            if (next && is_candidate(next.mapped()))
                consider(next.mapped());
        }
        symtab->remove_edge_removal_hook(hook);
    }
};

} // namespace

unsigned lift_inline_limits()
{
    lifter lifting;
    if (ipa_fn_summaries)
        lifting.run();
    return lifting.changed ? TODO_remove_functions : 0;
}

} // namespace pgolens
