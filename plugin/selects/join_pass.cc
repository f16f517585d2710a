#include "plugin/selects/join_pass.h"

#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/selects/describe.h"
#include "plugin/selects/evidence.h"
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
                           const branch_note &first, unset_values &unset)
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
    speculation rest = speculate(after, unset);
    site.may_become_select = !rest.obstacle;
    site.select_work = rest.obstacle ? 0 : describe_arms(after, rest).select_work;
    return site;
}

const char *why_not_joined(const test_pair &pair, const evidence &known, const settings &asked)
{
    if (const char *reason = why_not_candidate(known, pair.first.condition, asked))
        return reason;
    if (is_from_skipped_function(pair.second))
        return skipped_reason;
    if (!known.note.reading.measured && asked.force != PGOLENS_FORCE_SELECT)
        return "predictability was not measured";
    if (!can_select(TREE_TYPE(gimple_cond_lhs(pair.second))))
        return "the second condition compares a type that fits no register";
    return nullptr;
}

bool consider(const test_pair &pair, const plan &in_force, unset_values &unset)
{
    evidence known = evidence_for(pair.first.head, in_force);
    branch_note &note = known.note;
    bool forced = in_force.asked.force == PGOLENS_FORCE_SELECT;
    decision &made = record_branch(PGOLENS_KIND_JOIN, known);
    if (note.reading.measured)
        made.figures.push_back({"miss_rate", note.reading.miss_rate});
    speculation both_arms = {why_not_joined(pair, known, in_force.asked), {}};
    if (!both_arms.obstacle)
        both_arms = speculate_second_test(pair, unset);
    if (both_arms.obstacle) {
        made.reason = both_arms.obstacle;
        return false;
    }
    pgolens_join_site site = describe(pair, both_arms, note, unset);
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
    join_tests(pair, both_arms);
    note.reading.miss_rate = verdict.miss_rate;
    if (known.has_note)
        renote_branch(pair.first.condition, note);
    return true;
}

} // namespace

bool consider_joining(basic_block head, const plan &in_force, unset_values &unset)
{
    if (!in_force.asked.join || in_force.asked.force == PGOLENS_FORCE_BRANCH)
        return false;
    test_pair pair{};
    return (find_test_pair(head, 0, pair) || find_test_pair(head, 1, pair)) &&
           consider(pair, in_force, unset);
}

} // namespace pgolens
