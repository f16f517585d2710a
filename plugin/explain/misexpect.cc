#include "plugin/gcc/headers.h"

#include "gimple-predict.h"

#include "plugin/explain/misexpect.h"

#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"

extern "C" {
#include "lib/explain/hint.h"
}

namespace pgolens
{
namespace
{

/* What predict.def gives a hot label, in every version. */
constexpr double label_probability = 0.9;

/* Conversions and comparisons between a __builtin_expect and its branch; `!likely(x)` has three. */
constexpr int most_steps = 8;

struct tally {
    const char *spelling;
    pgolens_hint hint;
};

/* By the place of the hint, which all its copies share. */
std::map<location_t, tally> tallies;

void count_hint(location_t place, const char *spelling, const pgolens_hint &copy)
{
    if (!is_known(place))
        return;
    auto [entry, is_new] = tallies.emplace(LOCATION_LOCUS(place), tally{spelling, copy});
    if (!is_new) {
        entry->second.hint.reached += copy.reached;
        entry->second.hint.taken += copy.taken;
    }
}

uint64_t count_of(edge way)
{
    profile_count count = way->count().ipa();
    return count.initialized_p() ? count.to_gcov_type() : 0;
}

gimple *last_of(basic_block block)
{
    return block->index < NUM_FIXED_BLOCKS ? nullptr : gsi_stmt(gsi_last_nondebug_bb(block));
}

/* The constant that VALUE has if the __builtin_expect it comes from, left in HINT, is right. */
tree expected_value(tree value, gcall *&hint, int steps = 0);

tree expected_result(tree_code code, tree type, tree left, tree right, gcall *&hint, int steps)
{
    tree operand = TREE_CODE(right) == INTEGER_CST ? expected_value(left, hint, steps) : nullptr;
    return operand ? fold_binary_to_constant(code, type, operand, right) : nullptr;
}

tree expected_value(tree value, gcall *&hint, int steps)
{
    if (TREE_CODE(value) != SSA_NAME || steps > most_steps)
        return nullptr;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    if (gimple_call_builtin_p(definition, BUILT_IN_EXPECT) ||
        gimple_call_builtin_p(definition, BUILT_IN_EXPECT_WITH_PROBABILITY)) {
        hint = as_a<gcall *>(definition);
        tree expected = gimple_call_arg(hint, 1);
        return TREE_CODE(expected) == INTEGER_CST ? expected : nullptr;
    }
    if (!is_gimple_assign(definition))
        return nullptr;
    tree_code code = gimple_assign_rhs_code(definition);
    tree type = TREE_TYPE(value), first = gimple_assign_rhs1(definition);
    if (get_gimple_rhs_class(code) == GIMPLE_BINARY_RHS)
        return expected_result(code, type, first, gimple_assign_rhs2(definition), hint, steps + 1);
    if (code != SSA_NAME && get_gimple_rhs_class(code) != GIMPLE_UNARY_RHS)
        return nullptr;
    tree operand = expected_value(first, hint, steps + 1);
    return operand && code != SSA_NAME ? fold_unary_to_constant(code, type, operand) : operand;
}

/* The way out of BLOCK that HINT expects, or null. */
edge expected_edge(basic_block block, gcall *&hint)
{
    gimple *last = last_of(block);
    tree value = nullptr;
    if (auto *test = safe_dyn_cast<gcond *>(last))
        value = expected_result(gimple_cond_code(test), boolean_type_node, gimple_cond_lhs(test),
                                gimple_cond_rhs(test), hint, 0);
    else if (auto *choice = safe_dyn_cast<gswitch *>(last))
        value = expected_value(gimple_switch_index(choice), hint);
    return value && TREE_CODE(value) == INTEGER_CST ? find_taken_edge(block, value) : nullptr;
}

double promise_of(gcall *hint)
{
    if (gimple_call_num_args(hint) < 3 || TREE_CODE(gimple_call_arg(hint, 2)) != REAL_CST)
        return param_builtin_expect_probability / 100.0;
    char text[32];
    real_to_decimal(text, TREE_REAL_CST_PTR(gimple_call_arg(hint, 2)), sizeof text, 0, 1);
    return strtod(text, nullptr);
}

/* GCC turns one __builtin_expect around `a && b` into a hint on each test, but the programmer said
   nothing of `a` alone.  So only the ways that leave all the tests are counted. */
struct hinted_tests {
    gcall *hint;
    std::vector<edge> expected;
};

/* The blocks from which a later one of TESTS is reached without starting again at FIRST. */
std::set<basic_block> undecided_blocks(const hinted_tests &tests, basic_block first)
{
    std::set<basic_block> undecided;
    std::vector<basic_block> pending;
    for (edge way : tests.expected)
        pending.push_back(way->src);
    while (!pending.empty()) {
        basic_block block = pending.back();
        pending.pop_back();
        if (block != first && undecided.insert(block).second)
            for (edge in : block->preds)
                pending.push_back(in->src);
    }
    return undecided;
}

void count_tests(const hinted_tests &tests)
{
    basic_block first = tests.expected[0]->src;
    for (edge way : tests.expected)
        first = nearest_common_dominator(CDI_DOMINATORS, first, way->src);
    std::set<basic_block> undecided = undecided_blocks(tests, first);
    pgolens_hint seen = {promise_of(tests.hint), EDGE_COUNT(tests.expected[0]->src->succs), 0, 0};
    for (edge expected : tests.expected)
        for (edge way : expected->src->succs)
            if (!undecided.count(way->dest)) {
                seen.reached += count_of(way);
                seen.taken += way == expected ? count_of(way) : 0;
            }
    count_hint(gimple_location(tests.hint), "__builtin_expect", seen);
}

void count_expects()
{
    /* With its scope, a location tells one inlined copy from another. */
    std::map<std::pair<location_t, tree>, hinted_tests> copies;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        gcall *hint = nullptr;
        if (edge expected = expected_edge(block, hint)) {
            hinted_tests &tests =
                copies[{LOCATION_LOCUS(gimple_location(hint)), gimple_block(hint)}];
            tests.hint = hint;
            tests.expected.push_back(expected);
        }
    }
    for (const auto &copy : copies)
        count_tests(copy.second);
}

/* Where a way leads once it has passed any empty blocks. */
basic_block end_of(edge way)
{
    basic_block block = way->dest;
    while (single_pred_p(block) && single_succ_p(block) && empty_block_p(block))
        block = single_succ(block);
    return block;
}

/* Whether the test before that in BLOCK has a way to the same place, as in `a && b`. */
bool continues_condition(basic_block block)
{
    basic_block earlier = get_immediate_dominator(CDI_DOMINATORS, block);
    if (EDGE_COUNT(block->succs) != 2 || EDGE_COUNT(earlier->succs) != 2)
        return false;
    for (edge shortcut : earlier->succs)
        for (edge way : block->succs)
            if (end_of(shortcut) == end_of(way) && end_of(way) != block)
                return true;
    return false;
}

/* The nearest branch that decides whether BLOCK runs, or null. */
basic_block test_before(basic_block block)
{
    for (basic_block test = block; (test = get_immediate_dominator(CDI_DOMINATORS, test));) {
        gimple *last = last_of(test);
        if (last && (is_a<gcond *>(last) || is_a<gswitch *>(last)) &&
            !dominated_by_p(CDI_POST_DOMINATORS, test, block))
            return test;
    }
    return nullptr;
}

/* `[[likely]] case 1: case 2:` is meant for both.  The block where they meet, or else BLOCK. */
basic_block with_next_cases(basic_block block, basic_block test)
{
    gimple *last = last_of(block);
    bool falls_into_case = is_a<gswitch *>(last_of(test)) && gimple_code(last) == GIMPLE_PREDICT &&
                           single_succ_p(block) && find_edge(test, single_succ(block));
    return falls_into_case ? single_succ(block) : block;
}

/* [[likely]] and [[unlikely]] leave a statement in the block that they speak of. */
void count_label(gimple *hint)
{
    bool likely = gimple_predict_outcome(hint) == TAKEN;
    basic_block marked = gimple_bb(hint), test = test_before(marked);
    if (!test)
        return;
    if (likely)
        marked = with_next_cases(marked, test);
    /* Nested tests look just like `a && b`: take the reading that is kinder to the hint. */
    while (!likely && continues_condition(test))
        test = get_immediate_dominator(CDI_DOMINATORS, test);
    count_hint(gimple_location(hint), likely ? "[[likely]]" : "[[unlikely]]",
               {likely ? label_probability : 1 - label_probability, EDGE_COUNT(test->succs),
                pgolens::count_of(test), pgolens::count_of(marked)});
}

void count_labels()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            gimple *each = gsi_stmt(at);
            if (gimple_code(each) == GIMPLE_PREDICT &&
                (gimple_predict_predictor(each) == PRED_HOT_LABEL ||
                 gimple_predict_predictor(each) == PRED_COLD_LABEL))
                count_label(each);
        }
}

void count_hints()
{
    bool had_dominators = dom_info_available_p(CDI_DOMINATORS);
    calculate_dominance_info(CDI_DOMINATORS);
    calculate_dominance_info(CDI_POST_DOMINATORS);
    count_expects();
    count_labels();
    free_dominance_info(CDI_POST_DOMINATORS);
    if (!had_dominators)
        free_dominance_info(CDI_DOMINATORS);
}

void warn_of(location_t place, const tally &wrong)
{
    std::string figures =
        formatted("expects this outcome %.3g%% of the time, but training measured %.1f%% (%" PRIu64
                  " of %" PRIu64 ")",
                  100 * wrong.hint.promised, 100 * pgolens_hint_measured(&wrong.hint),
                  std::min(wrong.hint.taken, wrong.hint.reached), wrong.hint.reached);
    warning_at(place, 0, "pgolens: %qs %s", wrong.spelling, figures.c_str());
}

class misexpect : public profile_observer
{
    std::vector<cgraph_node *> functions;

    void counts_solved() override { functions.push_back(cgraph_node::get(cfun->decl)); }

    void unit_ends() override
    {
        for (cgraph_node *node : functions) {
            inside_function inside(node);
            count_hints();
        }
        /* At the line that uses a macro such as `likely`, not the one that defines it. */
        std::multimap<location_t, tally> wrong;
        for (const auto &[place, each] : tallies)
            if (pgolens_hint_contradicted(&each.hint, get_hot_bb_threshold()))
                wrong.emplace(
                    linemap_resolve_location(line_table, place, LRK_MACRO_EXPANSION_POINT, nullptr),
                    each);
        for (const auto &[place, each] : wrong)
            warn_of(place, each);
    }
};

} // namespace

profile_observer *misexpect_observer()
{
    return new misexpect;
}

} // namespace pgolens
