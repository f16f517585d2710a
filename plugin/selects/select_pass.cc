/* Most hammocks are decided late: after the vectoriser, which wants to see the branches, and before
   path splitting and the tracer, which copy the join.  Those that jump threading would have
   destroyed by then are converted early, just after inlining. */
#include "plugin/selects/select_pass.h"

#include "plugin/selects/branch_notes.h"
#include "plugin/selects/join_pass.h"
#include "plugin/gcc/partly_set.h"
#include "plugin/gcc/per_function.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"
#include "plugin/selects/convert.h"
#include "plugin/selects/describe.h"
#include "plugin/selects/finish.h"
#include "plugin/selects/unnest.h"
#include "plugin/gcc/sites.h"
#include "plugin/selects/small_copy.h"

namespace pgolens
{
namespace
{

/* What is known of one branch before its arms are looked at. */
struct evidence {
    uint64_t count;
    branch_note note;
    bool has_note, within_cutoff;
    location_t location;
    double taken_rate;
};

evidence evidence_for(basic_block head, const plan &in_force)
{
    evidence found{};
    found.count = count_of(head);
    found.location = LOCATION_LOCUS(location_of(condition_of(head)));
    edge if_true = nullptr, if_false = nullptr;
    extract_true_false_edges_from_block(head, &if_true, &if_false);
    found.taken_rate = as_fraction(if_true->probability);
    found.has_note = find_branch_note(condition_of(head), found.note);
    found.within_cutoff =
        found.count > 0 && (in_force.asked.force != PGOLENS_FORCE_NONE ||
                            std::max(found.count, found.note.count) >= in_force.select_count);
    if (in_force.asked.assume_mispredict) {
        found.note.reading.measured = true;
        found.note.reading.miss_rate =
            static_cast<double>(in_force.asked.mispredict) / PGOLENS_PERCENT_ALL;
    }
    return found;
}

struct judgement {
    pgolens_select_verdict verdict{};
    speculation both_arms{};
    std::vector<pgolens_figure> figures;
};

judgement refusal(const char *reason)
{
    judgement refused;
    refused.verdict.reason = reason;
    return refused;
}

/* A structure that fits a register can be selected like an integer. */
void lower_small_copies(const hammock &site)
{
    for (const arm &side : site.arms)
        for (basic_block block : side.blocks)
            for (auto at = gsi_start_bb(block); !gsi_end_p(at);) {
                gimple *statement = gsi_stmt(at);
                gsi_next(&at);
                if (is_small_copy(statement))
                    copy_as_integer(statement);
            }
}

judgement judge(const hammock &site, const evidence &known, const settings &asked)
{
    if (!known.within_cutoff)
        return refusal(known.count ? "outside select-cutoff" : "it never ran");
    if (asked.force == PGOLENS_FORCE_NONE && optimize_function_for_size_p(cfun))
        return refusal("the function is optimised for size");
    lower_small_copies(site);
    speculation both_arms = speculate(site);
    if (both_arms.obstacle)
        return refusal(both_arms.obstacle);

    pgolens_select_site described = describe_select(site, both_arms, known.note.reading);
    pgolens_machine machine = describe_machine();
    pgolens_select_verdict verdict = pgolens_decide_select(
        &described, asked.latency_model ? PGOLENS_MODEL_LATENCY : PGOLENS_MODEL_BASIC, &machine);
    if (asked.force != PGOLENS_FORCE_NONE) {
        verdict.form =
            asked.force == PGOLENS_FORCE_SELECT ? PGOLENS_FORM_SELECT : PGOLENS_FORM_BRANCH;
        verdict.reason = "forced";
    }
    return {verdict,
            std::move(both_arms),
            {{"phis", static_cast<double>(site.choices.size())},
             {"select_cost", verdict.select_cost},
             {"branch_cost", verdict.branch_cost},
             {"select_latency", described.recurrence.as_select},
             {"branch_latency", described.recurrence.as_branch}}};
}

decision &record(const evidence &known, const judgement &judged)
{
    static const pgolens_action actions[] = {PGOLENS_ACTION_LEFT, PGOLENS_ACTION_SELECT,
                                             PGOLENS_ACTION_BRANCH};
    decision &made =
        record_decision(PGOLENS_KIND_SELECT, current_function_decl, known.location, known.count);
    made.action = actions[judged.verdict.form];
    made.reason = judged.verdict.reason;
    const probe_reading &reading = known.note.reading;
    if (known.has_note || !in_lto_p)
        made.figures.push_back(
            percentile_figure(known.has_note ? known.note.percentile : percentile_of(known.count)));
    made.figures.push_back({"taken_rate", known.taken_rate});
    if (reading.measured || !judged.figures.empty())
        made.figures.push_back(
            {"miss_rate", reading.measured ? reading.miss_rate : judged.verdict.miss_rate});
    if (reading.cache_miss_rate > 0)
        made.figures.push_back({"cache_miss_rate", reading.cache_miss_rate});
    made.figures.insert(made.figures.end(), judged.figures.begin(), judged.figures.end());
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
        if (known.within_cutoff && (in_force.asked.force == PGOLENS_FORCE_SELECT ||
                                    pgolens_is_worth_merging_loops(known.note.reading.miss_rate))) {
            cfg_will_change();
            unnest(latch);
            changed = true;
        }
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
    spare_slots spares;
    for (int index : blocks_bottom_up()) {
        hammock site;
        basic_block head = BASIC_BLOCK_FOR_FN(cfun, index);
        while (head && !early && consider_joining(head, in_force, spares))
            converted = true;
        if (!head || !find_hammock(head, site))
            continue;
        evidence known = evidence_for(head, in_force);
        if (early && (!known.within_cutoff || !will_not_last(site)))
            continue;
        judgement judged = judge(site, known, in_force.asked);
        pgolens_form form = judged.verdict.form;
        /* With no PHI and no way to convert it, this is just an `if`. */
        bool is_site = !site.choices.empty() || !judged.figures.empty();
        if (!is_site)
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
            if (gcc_could_convert(judged.both_arms))
                pin_branch(site);
            pinned = true;
            continue;
        }
        cfg_will_change();
        convert_to_select(site, judged.both_arms, location_of(site.condition), spares);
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
