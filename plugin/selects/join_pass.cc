#include "plugin/selects/join_pass.h"

#include "plugin/selects/branch_notes.h"
#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/selects/describe.h"
#include "plugin/selects/finish.h"
#include "plugin/selects/test_pair.h"

extern "C" {
#include "lib/selects/join_cost.h"
}

namespace pgolens
{
namespace
{

pgolens_join_site describe(const test_pair &pair, const speculation &plan, const branch_note &first)
{
    pgolens_join_site site{};
    site.first_share = as_fraction(pair.first.arms[pair.side].entry->probability);
    site.second_share = as_fraction(pair.passed->probability);
    site.first_miss_rate = first.reading.miss_rate;
    branch_note second{};
    site.second_miss_rate = find_branch_note(pair.second, second) ? second.reading.miss_rate : 0;

    pgolens_select_site hoisted = describe_arms(pair.first, plan);
    site.second_work = hoisted.arm_work[pair.side];
    site.hoisted_work = hoisted.select_work;
    site.second_latency = latency_after_condition(plan, second.reading);

    hammock after{};
    if (!find_hammock_after_joining(pair, after))
        return site;
    speculation rest = plan_speculation(after);
    site.may_become_select = !rest.obstacle;
    site.select_work = rest.obstacle ? 0 : describe_arms(after, rest).select_work;
    return site;
}

bool consider(const test_pair &pair, const plan &in_force, spare_slots &spares)
{
    gcond *first = pair.first.condition;
    uint64_t count = count_of(pair.first.head);
    bool forced = in_force.asked.force == forced_form::select;
    branch_note note{};
    bool measured = find_branch_note(first, note);
    if (count == 0 ||
        (!forced && (!measured || std::max(count, note.count) < in_force.select_count ||
                     optimize_function_for_size_p(cfun))))
        return false;

    decision &made = record_decision("join", current_function_decl, location_of(first), count);
    if (measured)
        made.figures = {percentile_figure(note.percentile), {"miss_rate", note.reading.miss_rate}};
    if (!can_select(TREE_TYPE(gimple_cond_lhs(pair.second)))) {
        made.reason = "the second condition compares a type that fits no register";
        return false;
    }
    second_outcome outcome(pair);
    speculation plan = plan_speculation(pair.first);
    if (plan.obstacle) {
        made.reason = plan.obstacle;
        return false;
    }
    pgolens_join_site site = describe(pair, plan, note);
    pgolens_machine machine = describe_machine();
    pgolens_join_verdict verdict = pgolens_decide_join(&site, &machine);
    made.reason = forced ? "forced" : verdict.reason;
    made.figures.insert(made.figures.end(), {{"joined_miss_rate", verdict.miss_rate},
                                             {"joined_cost", verdict.joined_cost},
                                             {"apart_cost", verdict.apart_cost}});
    if (!verdict.join && !forced)
        return false;
    made.action = "joined";
    follow_up(made);
    cfg_will_change();
    join_tests(pair, plan, outcome.keep(), spares);
    note.reading.miss_rate = verdict.miss_rate;
    if (measured)
        renote_branch(first, note);
    return true;
}

} // namespace

bool consider_joining(basic_block head, const plan &in_force, spare_slots &spares)
{
    if (!in_force.asked.join || in_force.asked.force == forced_form::branch)
        return false;
    test_pair pair{};
    return (find_test_pair(head, 0, pair) || find_test_pair(head, 1, pair)) &&
           consider(pair, in_force, spares);
}

} // namespace pgolens
