/* Most hammocks are decided late: after the vectoriser, which wants to see the branches, and before
   path splitting and the tracer, which copy the join.  Those that jump threading would have
   destroyed by then are converted early, just after inlining. */
#include "plugin/selects/select_pass.h"

#include "plugin/gcc/per_function.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"
#include "plugin/selects/convert.h"
#include "plugin/selects/describe.h"
#include "plugin/selects/evidence.h"
#include "plugin/selects/finish.h"
#include "plugin/selects/join_pass.h"
#include "plugin/selects/unnest.h"
#include "plugin/selects/verify.h"

namespace pgolens
{
namespace
{

struct judgement {
    size_t phis;
    bool is_site; /* with no PHI, and arms that could never be hoisted, it is just an `if` */
    pgolens_select_verdict verdict{};
    speculation both_arms{};
    std::vector<pgolens_figure> costs{}; /* none if it was refused */
};

judgement refusal(const hammock &site, const char *reason, bool has_steps = false)
{
    judgement refused = {site.choices.size(), !site.choices.empty() || has_steps};
    refused.verdict.reason = reason;
    return refused;
}

judgement judge(const hammock &site, const evidence &known, const settings &asked,
                unset_values &unset)
{
    if (const char *reason = why_not_candidate(known, site.condition, asked))
        return refusal(site, reason);
    speculation both_arms = speculate(site, unset);
    if (both_arms.obstacle)
        return refusal(site, both_arms.obstacle, !both_arms.steps.empty());

    pgolens_select_site described = describe_select(site, both_arms, known.note.reading);
    pgolens_machine machine = describe_machine();
    pgolens_select_verdict verdict = pgolens_decide_select(
        &described, asked.latency_model ? PGOLENS_MODEL_LATENCY : PGOLENS_MODEL_BASIC, &machine);
    if (asked.force != PGOLENS_FORCE_NONE) {
        verdict.form =
            asked.force == PGOLENS_FORCE_SELECT ? PGOLENS_FORM_SELECT : PGOLENS_FORM_BRANCH;
        verdict.reason = "forced";
    }
    return {site.choices.size(),
            true,
            verdict,
            std::move(both_arms),
            {{"select_cost", verdict.select_cost},
             {"branch_cost", verdict.branch_cost},
             {"select_latency", described.recurrence.as_select},
             {"branch_latency", described.recurrence.as_branch}}};
}

decision &record(const evidence &known, const judgement &judged)
{
    static const pgolens_action actions[] = {PGOLENS_ACTION_LEFT, PGOLENS_ACTION_SELECT,
                                             PGOLENS_ACTION_BRANCH};
    decision &made = record_branch(PGOLENS_KIND_SELECT, known);
    made.action = actions[judged.verdict.form];
    made.reason = judged.verdict.reason;
    const probe_reading &reading = known.note.reading;
    made.figures.push_back({"taken_rate", known.taken_rate});
    if (reading.measured || !judged.costs.empty())
        made.figures.push_back(
            {"miss_rate", reading.measured ? reading.miss_rate : judged.verdict.miss_rate});
    if (reading.cache_miss_rate > 0)
        made.figures.push_back({"cache_miss_rate", reading.cache_miss_rate});
    made.figures.push_back({"phis", static_cast<double>(judged.phis)});
    made.figures.insert(made.figures.end(), judged.costs.begin(), judged.costs.end());
    return made;
}

/* Sites of cfun that the early pass kept as branches.  Those that do not last until the late pass
   get their record from here. */
per_function<std::map<location_t, std::pair<evidence, judgement>>> kept_early;

bool is_loaded_in_arm(const hammock &site, tree value)
{
    return TREE_CODE(value) == SSA_NAME && gimple_assign_load_p(SSA_NAME_DEF_STMT(value)) &&
           gimple_bb(SSA_NAME_DEF_STMT(value)) != site.head;
}

bool feeds_condition(tree value, const class loop *loop)
{
    std::vector<tree> pending = {value};
    for (size_t next = 0; next < pending.size() && next < PGOLENS_MOST_USES_TO_CONDITION; next++) {
        imm_use_iterator uses;
        use_operand_p use = nullptr;
        FOR_EACH_IMM_USE_FAST (use, uses, pending[next]) {
            gimple *user = USE_STMT(use);
            if (is_gimple_debug(user) || gimple_bb(user)->loop_father != loop)
                continue;
            if (is_a<gcond *>(user))
                return true;
            if (is_a<gphi *>(user))
                pending.push_back(gimple_phi_result(user));
            else if (is_gimple_assign(user) && !gimple_vuse(user))
                pending.push_back(gimple_assign_lhs(user));
        }
    }
    return false;
}

/* Threading copies a join whose PHI tells it something about a later condition; and loop passes
   split a loop with two latches.  Neither kind of loop is one that would be vectorised. */
bool will_not_last(const hammock &site)
{
    const class loop *loop = site.head->loop_father;
    auto tells_something = [&](gphi *choice) {
        return !(is_loaded_in_arm(site, site.value(choice, 0)) &&
                 is_loaded_in_arm(site, site.value(choice, 1))) &&
               feeds_condition(gimple_phi_result(choice), loop);
    };
    return std::any_of(site.choices.begin(), site.choices.end(), tells_something);
}

/* A pin gets in the way of other passes, so a branch that needs none gets none. */
bool gcc_could_convert(const speculation &both_arms)
{
    return std::none_of(both_arms.steps.begin(), both_arms.steps.end(), [](const step &each) {
        return each.how == treatment::redirected && gimple_store_p(each.statement);
    });
}

const plan *plan_for_selects()
{
    const plan *in_force = plan_for_counts();
    bool applies = in_force && in_force->asked.select && has_conditional_moves() &&
                   ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa().nonzero_p();
    return applies ? in_force : nullptr;
}

void unnest_loops(const plan &in_force)
{
    bool changed = false;
    for (int index : blocks_bottom_up()) {
        basic_block head = BASIC_BLOCK_FOR_FN(cfun, index);
        edge latch = inner_latch_from(head);
        if (!latch)
            continue;
        evidence known = evidence_for(head, in_force);
        bool forced = in_force.asked.force == PGOLENS_FORCE_SELECT;
        decision &made = record_branch(PGOLENS_KIND_LOOP, known);
        if (const char *reason = why_not_candidate(known, condition_of(head), in_force.asked)) {
            made.reason = reason;
            continue;
        }
        made.figures.push_back({"miss_rate", known.note.reading.miss_rate});
        if (!forced && !pgolens_is_worth_merging_loops(known.note.reading.miss_rate)) {
            made.reason = "the branch between its two latches is not known to be mispredicted";
            continue;
        }
        made.action = PGOLENS_ACTION_MERGED;
        made.reason = forced ? "forced" : "the branch between its two latches may become a select";
        cfg_will_change();
        unnest(latch);
        changed = true;
    }
    if (changed) {
        update_ssa(TODO_update_ssa_only_virtuals);
        calculate_dominance_info(CDI_DOMINATORS);
        fix_loop_structure(nullptr);
    }
}

unsigned decide_hammocks(const plan &in_force, bool early)
{
    bool converted = false, pinned = false;
    variables_check check;
    unset_values unset;
    for (int index : blocks_bottom_up()) {
        hammock site;
        basic_block head = BASIC_BLOCK_FOR_FN(cfun, index);
        while (head && !early && consider_joining(head, in_force, unset))
            converted = true;
        if (!head || !find_hammock(head, site))
            continue;
        evidence known = evidence_for(head, in_force);
        if (early && (!known.within_cutoff || !will_not_last(site)))
            continue;
        judgement judged = judge(site, known, in_force.asked, unset);
        pgolens_form form = judged.verdict.form;
        if (!judged.is_site)
            continue;
        if (early && form != PGOLENS_FORM_SELECT) {
            judged.both_arms = {};
            kept_early->emplace(known.location, std::make_pair(known, judged));
            continue;
        }
        kept_early->erase(known.location);
        decision &made = record(known, judged);
        if (form == PGOLENS_FORM_LEFT)
            continue;
        follow_up(made);
        if (form == PGOLENS_FORM_BRANCH) {
            if (gcc_could_convert(judged.both_arms)) {
                pin_branch(site);
                pinned = true;
            }
            continue;
        }
        cfg_will_change();
        convert_to_select(site, judged.both_arms, location_of(site.condition));
        converted = true;
    }
    if (converted || pinned)
        trust_partly_set_variables();
    return converted ? TODO_update_ssa_only_virtuals | TODO_cleanup_cfg : 0;
}

} // namespace

/* A sanitizer has yet to add its checks, and must see the accesses as the source has them. */
unsigned decide_selects_early()
{
    const plan *in_force = plan_for_selects();
    if (!in_force || in_force->asked.force == PGOLENS_FORCE_BRANCH || flag_sanitize)
        return 0;
    unnest_loops(*in_force);
    return decide_hammocks(*in_force, true);
}

unsigned decide_selects_late()
{
    const plan *in_force = plan_for_selects();
    unsigned todo = in_force ? decide_hammocks(*in_force, false) : 0;
    for (const auto &entry : *kept_early)
        record(entry.second.first, entry.second.second);
    return todo;
}

} // namespace pgolens
