#include "plugin/dispatch/switches.h"

#include "plugin/explain/decisions.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/partly_set.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"

extern "C" {
#include "lib/calls/guards.h"
}

namespace pgolens
{
namespace
{

struct way_out {
    edge out;
    tree label; /* null if several lead there, or the default */
    uint64_t count;
};

/* Those that ran, by falling count. */
std::vector<way_out> describe(gswitch *choice)
{
    basic_block block = gimple_bb(choice);
    std::unordered_map<basic_block, tree> labels;
    for (unsigned i = 0; i < gimple_switch_num_labels(choice); i++) {
        auto [entry, is_first] =
            labels.emplace(gimple_switch_label_bb(cfun, choice, i), gimple_switch_label(choice, i));
        if (!is_first || i == 0)
            entry->second = NULL_TREE;
    }
    std::vector<way_out> ways;
    for (edge out : block->succs)
        if (out->count().ipa().nonzero_p())
            ways.push_back({out, out->flags & EDGE_COMPLEX ? NULL_TREE : labels[out->dest],
                            static_cast<uint64_t>(out->count().ipa().to_gcov_type())});
    std::stable_sort(ways.begin(), ways.end(),
                     [](const way_out &a, const way_out &b) { return a.count > b.count; });
    return ways;
}

const char *name_of(tree label)
{
    auto digits = [](tree value) {
        char text[WIDE_INT_PRINT_BUFFER_SIZE];
        print_dec(wi::to_wide(value), text, TYPE_SIGN(TREE_TYPE(value)));
        return std::string(text);
    };
    if (!label)
        return "(several values)";
    return kept("case " + digits(CASE_LOW(label)) +
                (CASE_HIGH(label) ? " ... " + digits(CASE_HIGH(label)) : ""));
}

/* Ends the statements before CHOICE with the test for LABEL. */
gcond *insert_test(gswitch *choice, tree label)
{
    gimple_seq test = nullptr;
    tree index = gimple_switch_index(choice), type = TREE_TYPE(index);
    tree bound = fold_convert(type, CASE_LOW(label));
    if (CASE_HIGH(label)) {
        type = build_nonstandard_integer_type(TYPE_PRECISION(type), true);
        tree low = fold_convert(type, CASE_LOW(label));
        index = gimple_build(&test, MINUS_EXPR, type, gimple_convert(&test, type, index), low);
        bound = int_const_binop(MINUS_EXPR, fold_convert(type, CASE_HIGH(label)), low);
    }
    gcond *condition =
        gimple_build_cond(CASE_HIGH(label) ? LE_EXPR : EQ_EXPR, index, bound, NULL_TREE, NULL_TREE);
    gimple_seq_add_stmt(&test, condition);
    gimple_seq_set_location(test, gimple_location(choice));
    gimple_stmt_iterator at = gsi_for_stmt(choice);
    gsi_insert_seq_before(&at, test, GSI_SAME_STMT);
    return condition;
}

/* The case stays in the switch, so that a table stays dense. */
void peel(gswitch *choice, const way_out &way)
{
    edge on = split_block(gimple_bb(choice), insert_test(choice, way.label));
    edge shortcut = make_edge(on->src, way.out->dest, EDGE_TRUE_VALUE);
    for (gphi_iterator at = gsi_start_phis(shortcut->dest); !gsi_end_p(at); gsi_next(&at))
        add_phi_arg(at.phi(), PHI_ARG_DEF_FROM_EDGE(at.phi(), way.out), shortcut,
                    gimple_phi_arg_location_from_edge(at.phi(), way.out));
    /* Adjusted, so that the rest is cold at worst, and not impossible. */
    shortcut->probability = way.out->probability.adjusted();
    on->flags = EDGE_FALSE_VALUE;
    on->probability = shortcut->probability.invert();
    on->dest->count = on->count();
    way.out->probability = profile_probability::never();
    for (edge out : on->dest->succs)
        if (on->probability > profile_probability::never())
            out->probability /= on->probability;
        else
            out->probability =
                profile_probability::guessed_always().apply_scale(1, EDGE_COUNT(on->dest->succs));
}

const char *outcome_of(pgolens_call_verdict verdict)
{
    switch (verdict) {
    case PGOLENS_CALL_PROMOTE:
        return "tested first";
    case PGOLENS_CALL_OUT_OF_REACH:
        return "it, or a more frequent one, needs several tests";
    case PGOLENS_CALL_TOO_MANY:
        return "beyond icp-targets";
    default:
        return "its test would cost more than it saves";
    }
}

/* Returns whether it changed CHOICE. */
bool decide(gswitch *choice, const settings &asked)
{
    uint64_t count = count_of(gimple_bb(choice));
    std::vector<way_out> ways = describe(choice);
    std::vector<pgolens_call_target> numbers;
    numbers.reserve(ways.size());
    /* A test would only delay a more frequent case that cannot have one. */
    bool is_in_reach = true;
    for (const way_out &way : ways) {
        is_in_reach = way.label && (is_in_reach || asked.force_calls);
        numbers.push_back({way.count, 0, is_in_reach ? PGOLENS_REACH_DIRECT : PGOLENS_REACH_NONE,
                           PGOLENS_CALL_NO_GAIN});
    }
    pgolens_call_site site{count,         -1, asked.icp_targets, asked.force_calls, numbers.size(),
                           numbers.data()};
    double gain = pgolens_choose_guards(&site);
    decision &made =
        record_decision(PGOLENS_KIND_SWITCH, current_function_decl, location_of(choice), count);
    made.reason = "tests would cost more than they save";
    for (size_t i = 0; i < ways.size(); i++) {
        bool is_peeled = numbers[i].verdict == PGOLENS_CALL_PROMOTE;
        if (is_peeled || (i < asked.icp_targets && numbers[i].verdict != PGOLENS_CALL_TOO_RARE))
            made.targets.push_back(
                {name_of(ways[i].label), ways[i].count, is_peeled, outcome_of(numbers[i].verdict)});
        if (!is_peeled)
            continue;
        peel(choice, ways[i]);
        made.action = PGOLENS_ACTION_PEELED;
        made.reason = asked.force_calls ? "forced" : "tests save more than they cost";
        made.figures = {{"cycles_saved", gain}};
    }
    return made.action == PGOLENS_ACTION_PEELED;
}

/* One with fewer cases becomes a few tests anyway. */
bool is_candidate(gswitch *choice, const plan &in_force)
{
    uint64_t count = count_of(gimple_bb(choice));
    tree index = gimple_switch_index(choice);
    return count > 0 && (count >= in_force.icp_count || in_force.asked.force_calls) &&
           gimple_switch_num_labels(choice) > targetm.case_values_threshold() &&
           TREE_CODE(index) == SSA_NAME &&
           TYPE_PRECISION(TREE_TYPE(index)) <= MAX_FIXED_MODE_SIZE &&
           !is_from_skipped_function(choice);
}

} // namespace

unsigned peel_switches()
{
    const plan *in_force = plan_allowing(&settings::peel_switches);
    if (!in_force || !optimize_function_for_speed_p(cfun))
        return 0;
    std::vector<gswitch *> choices;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (auto *choice = safe_dyn_cast<gswitch *>(gsi_stmt(gsi_last_bb(block))))
            if (is_candidate(choice, *in_force))
                choices.push_back(choice);
    bool changed = false;
    for (gswitch *choice : choices) {
        free_dominance_info(CDI_DOMINATORS);
        free_dominance_info(CDI_POST_DOMINATORS);
        changed |= decide(choice, in_force->asked);
    }
    if (!changed)
        return 0;
    if (current_loops)
        loops_state_set(LOOPS_NEED_FIXUP);
    trust_partly_set_variables();
    return TODO_cleanup_cfg;
}

} // namespace pgolens
