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

pgolens_join_site describe(const test_pair &pair, const speculation &both_arms,
                           const branch_note &first)
{
    pgolens_join_site site{};
    site.first_share = as_fraction(pair.first.arms[pair.side].entry->probability);
    site.second_share = as_fraction(pair.passed->probability);
    site.first_miss_rate = first.reading.miss_rate;
    branch_note second{};
    site.second_miss_rate = find_branch_note(pair.second, second) ? second.reading.miss_rate : 0;

    pgolens_select_site hoisted = describe_arms(pair.first, both_arms);
    site.second_work = hoisted.arm_work[pair.side];
    site.hoisted_work = hoisted.select_work;
    site.second_latency = latency_after_condition(both_arms, second.reading);

    hammock after{};
    if (!find_hammock_after_joining(pair, after))
        return site;
    speculation rest = speculate(after);
    site.may_become_select = !rest.obstacle;
    site.select_work = rest.obstacle ? 0 : describe_arms(after, rest).select_work;
    return site;
}

bool consider(const test_pair &pair, const plan &in_force, spare_slots &spares)
{
    gcond *first = pair.first.condition;
    uint64_t count = count_of(pair.first.head);
    bool forced = in_force.asked.force == PGOLENS_FORCE_SELECT;
    branch_note note{};
    bool measured = find_branch_note(first, note);
    if (count == 0 ||
        (!forced && (!measured || std::max(count, note.count) < in_force.select_count ||
                     optimize_function_for_size_p(cfun))))
        return false;

    decision &made =
        record_decision(PGOLENS_KIND_JOIN, current_function_decl, location_of(first), count);
    if (measured)
        made.figures = {percentile_figure(note.percentile), {"miss_rate", note.reading.miss_rate}};
    if (!can_select(TREE_TYPE(gimple_cond_lhs(pair.second)))) {
        made.reason = "the second condition compares a type that fits no register";
        return false;
    }
    second_outcome outcome(pair);
    speculation both_arms = speculate(pair.first);
    if (both_arms.obstacle) {
        made.reason = both_arms.obstacle;
        return false;
    }
    pgolens_join_site site = describe(pair, both_arms, note);
    pgolens_machine machine = describe_machine();
    pgolens_join_verdict verdict = pgolens_decide_join(&site, &machine);
    made.reason = forced ? "forced" : verdict.reason;
    made.figures.insert(made.figures.end(), {{"joined_miss_rate", verdict.miss_rate},
                                             {"joined_cost", verdict.joined_cost},
                                             {"apart_cost", verdict.apart_cost}});
    if (!verdict.join && !forced)
        return false;
    made.action = PGOLENS_ACTION_JOINED;
    follow_up(made);
    cfg_will_change();
    join_tests(pair, both_arms, outcome.keep(), spares);
    note.reading.miss_rate = verdict.miss_rate;
    if (measured)
        renote_branch(first, note);
    return true;
}

} // namespace

bool consider_joining(basic_block head, const plan &in_force, spare_slots &spares)
{
    if (!in_force.asked.join || in_force.asked.force == PGOLENS_FORCE_BRANCH)
        return false;
    test_pair pair{};
    return (find_test_pair(head, 0, pair) || find_test_pair(head, 1, pair)) &&
           consider(pair, in_force, spares);
}

} // namespace pgolens
