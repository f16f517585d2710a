#include "plugin/calls/promotion.h"

#include "plugin/calls/outcomes.h"
#include "plugin/calls/targets.h"
#include "plugin/calls/vtables.h"
#include "plugin/dispatch/handlers.h"
#include "plugin/explain/decisions.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/reproducible.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

struct call_site {
    gcall *call;
    histogram_value histogram; /* null if no target was instrumented */
    probe_reading reading;
    uint64_t count;
    std::vector<call_target> targets{};
    std::vector<pgolens_call_target> numbers{}; /* of each of the targets */

    pgolens_call_site for_policy(const settings &asked)
    {
        return {count,
                reading.measured ? reading.miss_rate : -1,
                asked.icp_targets,
                asked.force_calls,
                numbers.size(),
                numbers.data()};
    }
};

/* Each count with its ident.  The counters are a total, a length, and the pairs. */
std::vector<std::pair<uint64_t, uint32_t>> counts_in(histogram_value histogram)
{
    std::vector<std::pair<uint64_t, uint32_t>> counts;
    const gcov_type *counters = histogram->hvalue.counters;
    for (unsigned i = 2; i + 1 < histogram->n_counters && i / 2 <= counters[1]; i += 2)
        if (counters[i] > 0 && counters[i + 1] > 0)
            counts.emplace_back(counters[i + 1], counters[i]);
    return counts;
}

call_site describe(gcall *call, const probe_readings &readings, const plan &in_force)
{
    auto reading = readings.find(call);
    call_site site = {call, gimple_histogram_value_of_type(cfun, call, HIST_TYPE_INDIR_CALL),
                      reading == readings.end() ? probe_reading{} : reading->second,
                      count_of(gimple_bb(call))};
    if (!site.histogram || !site.count)
        return site;
    site.count = std::max<uint64_t>(site.count, absu_hwi(site.histogram->hvalue.counters[0]));
    if (is_ruled_out(site.histogram))
        return site;
    std::vector<std::pair<uint64_t, call_target>> found;
    for (auto [count, ident] : counts_in(site.histogram))
        found.emplace_back(count, find_target(call, ident, count >= site.count / 2, in_force));
    /* A tie goes by name, since an ident may depend on the source's path. */
    std::stable_sort(found.begin(), found.end(), [](const auto &a, const auto &b) {
        return a.first != b.first ? a.first > b.first : strcmp(a.second.name, b.second.name) < 0;
    });
    for (const auto &[count, target] : found) {
        site.targets.push_back(target);
        site.numbers.push_back({count, target.size, target.reach, PGOLENS_CALL_NO_GAIN});
    }
    pgolens_call_site numbers = site.for_policy(in_force.asked);
    site.count = pgolens_calls_made(&numbers);
    return site;
}

/* Null unless GCC must not promote it either. */
const char *why_kept_indirect(const call_site &site, const settings &asked)
{
    /* gimple_ic crashes on a call that writes no memory, also when it is GCC that calls it. */
    if (!gimple_vdef(site.call) && site.histogram)
        return "the pointer is declared const or pure";
    /* Which handler comes next is up to the program that is interpreted. */
    if (asked.promote_calls && !asked.force_calls && !site.targets.empty() &&
        !is_from_skipped_function(site.call) &&
        is_dispatch_to_handler(site.call, site.targets[0].local))
        return "it goes from one handler of an interpreter to the next";
    return nullptr;
}

/* Null if the site is ours to decide. */
const char *why_left_to_gcc(const call_site &site, const plan &in_force)
{
    const settings &asked = in_force.asked;
    if (!asked.promote_calls)
        return "icp is off";
    if (is_from_skipped_function(site.call))
        return skipped_reason;
    if (!asked.force_calls && site.count < in_force.icp_count)
        return "outside icp-cutoff";
    if (!optimize || (optimize_size && !asked.force_calls))
        return "the function is not optimised for speed";
    if (gimple_call_flags(site.call) & ECF_RETURNS_TWICE || gimple_call_chain(site.call) ||
        gimple_call_must_tail_p(site.call))
        return "the call cannot be copied";
    if (site.histogram && is_ruled_out(site.histogram))
        return "its histogram overflowed, and -fprofile-reproducible= rules that out";
    if (site.targets.empty())
        return flag_auto_profile ? "the samples name no target, which takes branch records"
                                 : "training saw no instrumented target";
    if (site.targets[0].gcc_may_reach && site.numbers[0].count >= site.count / 2)
        return "only GCC may reach the main target";
    return nullptr;
}

/* A weak alias that nobody defines equals a null pointer.  That must still fault as it did, but a
   linker may turn a direct call to nothing into a call to anything, or drop it. */
void require_defined(gcall *direct, gcall *indirect)
{
    tree alias = gimple_call_fndecl(direct);
    basic_block block = split_edge(single_pred_edge(gimple_bb(direct)));
    tree address = make_ssa_name(ptr_type_node);
    gimple_stmt_iterator at = gsi_start_bb(block);
    gsi_insert_after(&at, gimple_build_assign(address, build_fold_addr_expr(alias)), GSI_NEW_STMT);
    gsi_insert_after(&at,
                     gimple_build_cond(NE_EXPR, address, null_pointer_node, NULL_TREE, NULL_TREE),
                     GSI_NEW_STMT);
    single_succ_edge(block)->flags = EDGE_TRUE_VALUE;
    make_edge(block, gimple_bb(indirect), EDGE_FALSE_VALUE)->probability =
        profile_probability::never();
}

/* Returns whether the guard compares the vtable pointer. */
bool add_guard(gcall *call, const call_target &target, uint64_t count, uint64_t remaining)
{
    /* Adjusted, so that a fallback which training never took is cold, but not impossible. */
    profile_probability taken =
        profile_probability::probability_in_gcov_type(count, remaining).adjusted();
    gcall *direct = gimple_ic(call, callee_for(call, target), taken);
    bool is_virtual = TREE_CODE(gimple_call_fn(call)) == OBJ_TYPE_REF;
    if (!target.local && DECL_WEAK(gimple_call_fndecl(direct)) && !is_virtual)
        require_defined(direct, call);
    return target.local && guard_by_vtable(direct, call);
}

const char *outcome_of(const call_target &target, pgolens_call_verdict verdict)
{
    switch (verdict) {
    case PGOLENS_CALL_PROMOTE:
        return "direct";
    case PGOLENS_CALL_OUT_OF_REACH:
        return target.obstacle;
    case PGOLENS_CALL_TOO_RARE:
        return "too rare";
    case PGOLENS_CALL_TOO_MANY:
        return "beyond icp-targets";
    default:
        return "its guard would cost more than it saves";
    }
}

decision &record(const call_site &site, const char *left_to_gcc)
{
    decision &made = record_decision(PGOLENS_KIND_CALL, current_function_decl,
                                     location_of(site.call), site.count);
    made.figures.push_back(percentile_figure(percentile_of(site.count)));
    if (site.reading.measured)
        made.figures.push_back({"miss_rate", site.reading.miss_rate});
    uint64_t unlisted = site.count;
    for (size_t i = 0; i < site.targets.size(); i++) {
        const pgolens_call_target &numbers = site.numbers[i];
        made.targets.push_back(
            {site.targets[i].name, numbers.count,
             !left_to_gcc && numbers.verdict == PGOLENS_CALL_PROMOTE,
             left_to_gcc ? "left to GCC" : outcome_of(site.targets[i], numbers.verdict)});
        unlisted -= std::min(unlisted, numbers.count);
    }
    if (unlisted)
        made.targets.push_back(
            {"(other code)", unlisted, false, "not instrumented, or too rare for the histogram"});
    return made;
}

const char *why_refused(const call_site &site)
{
    for (const pgolens_call_target &target : site.numbers)
        if (target.verdict == PGOLENS_CALL_NO_GAIN)
            return "guards would cost more than they save";
    return "no frequent target can be promoted";
}

/* Returns whether it promoted any target. */
bool decide(call_site &site, const plan &in_force)
{
    if (const char *reason = why_kept_indirect(site, in_force.asked)) {
        decision &made = record(site, reason);
        made.reason = reason;
        for (size_t i = 0; i < site.targets.size(); i++)
            made.targets[i].outcome = "kept indirect";
        gimple_remove_histogram_value(cfun, site.call, site.histogram);
        return false;
    }
    if (const char *reason = why_left_to_gcc(site, in_force)) {
        record(site, reason).reason = reason;
        /* GCC goes by the histogram's total, which lacks the calls into uninstrumented code. */
        if (site.histogram && in_force.asked.promote_calls && is_ruled_out(site.histogram))
            gimple_remove_histogram_value(cfun, site.call, site.histogram);
        else if (site.histogram && in_force.asked.promote_calls &&
                 site.histogram->hvalue.counters[0] > 0)
            site.histogram->hvalue.counters[0] = static_cast<gcov_type>(site.count);
        return false;
    }
    pgolens_call_site numbers = site.for_policy(in_force.asked);
    double gain = pgolens_choose_guards(&numbers);
    decision &made = record(site, nullptr);
    gimple_remove_histogram_value(cfun, site.call, site.histogram);
    uint64_t remaining = site.count;
    unsigned vtable_guards = 0;
    for (size_t i = 0; i < site.targets.size(); i++)
        if (site.numbers[i].verdict == PGOLENS_CALL_PROMOTE) {
            uint64_t count = std::min(site.numbers[i].count, remaining);
            vtable_guards +=
                add_guard(site.call, site.targets[i], count, std::max<uint64_t>(remaining, 1));
            follow_promoted_call(made, i, site.targets[i].ident);
            remaining -= count;
        }
    if (remaining == site.count) {
        made.reason = why_refused(site);
        return false;
    }
    made.action = PGOLENS_ACTION_PROMOTED;
    made.reason = in_force.asked.force_calls ? "forced" : "guards save more than they cost";
    made.figures.push_back({"cycles_saved", gain});
    if (vtable_guards)
        made.figures.push_back({"vtable_guards", static_cast<double>(vtable_guards)});
    return true;
}

} // namespace

void promote_calls(const probe_readings &readings)
{
    if (!cgraph_node::get(current_function_decl)->indirect_calls)
        return;
    const plan &in_force = *plan_of(current_function_decl);
    std::vector<call_site> calls;
    for (const site &each : sites_of_function())
        if (each.kind == PGOLENS_PROBE_CALL && count_of(gimple_bb(each.statement)))
            calls.push_back(describe(as_a<gcall *>(each.statement), readings, in_force));
    free_dominance_info(CDI_DOMINATORS);
    bool changed = false;
    for (call_site &each : calls)
        changed |= decide(each, in_force);
    if (!changed)
        return;
    attach_promoted_calls();
    if (current_loops)
        loops_state_set(LOOPS_NEED_FIXUP);
    mark_virtual_operands_for_renaming(cfun);
    cleanup_tree_cfg(TODO_update_ssa);
    update_ssa(TODO_update_ssa);
    free_dominance_info(CDI_DOMINATORS);
    cgraph_edge::rebuild_edges();
}

} // namespace pgolens
