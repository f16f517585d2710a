/* GCC expands a COND_EXPR to a branch unless it is just so.  After the last pass that could fold
   them back, each select of ours gets a comparison of its own, a type that the target can move,
   and operands that expansion will not merge into it. */
#include "plugin/selects/finish.h"

#include "plugin/selects/barrier.h"
#include "plugin/selects/machine.h"
#include "plugin/gcc/per_function.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* How far expansion may merge single-use statements into a select, for all that we check. */
constexpr int most_merged_statements = 8;

struct followed {
    std::vector<decision *> selects, branches;
    bool has_other_branch = false; /* at the same location, so that a jump there proves nothing */
    bool has_select = false;
};

per_function<std::map<location_t, followed>> by_location;

followed *followed_at(location_t location)
{
    auto found = by_location->find(LOCATION_LOCUS(location));
    return found == by_location->end() ? nullptr : &found->second;
}

bool is_select(gimple *statement)
{
    return is_gimple_assign(statement) && gimple_assign_rhs_code(statement) == COND_EXPR;
}

bool is_minimum_or_maximum(gimple *statement)
{
    tree_code code = is_gimple_assign(statement) ? gimple_assign_rhs_code(statement) : ERROR_MARK;
    return code == MIN_EXPR || code == MAX_EXPR;
}

bool merges_a_select(tree value, int depth)
{
    if (TREE_CODE(value) != SSA_NAME || !has_single_use(value) || depth == most_merged_statements)
        return false;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    if (!is_gimple_assign(definition))
        return false;
    ssa_op_iter operands;
    tree operand = NULL_TREE;
    FOR_EACH_SSA_TREE_OPERAND (operand, definition, operands, SSA_OP_USE)
        if (merges_a_select(operand, depth + 1))
            return true;
    return is_select(definition);
}

class select_rewriter
{
    gimple_stmt_iterator at;
    location_t location;
    tree_code code = NE_EXPR;
    tree left = NULL_TREE, right = NULL_TREE;

    tree emit(gimple *statement, tree result)
    {
        gimple_set_location(statement, location);
        gsi_insert_before(&at, statement, GSI_SAME_STMT);
        return result;
    }

    tree emit_value(tree type, tree_code operation, tree first, tree second = NULL_TREE,
                    tree third = NULL_TREE)
    {
        tree result = make_ssa_name(type);
        return emit(gimple_build_assign(result, operation, first, second, third), result);
    }

    tree as_type(tree type, tree value)
    {
        if (useless_type_conversion_p(type, TREE_TYPE(value)))
            return value;
        bool same_bits = SCALAR_FLOAT_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(TREE_TYPE(value));
        tree expression = fold_build1(same_bits ? VIEW_CONVERT_EXPR : NOP_EXPR, type, value);
        if (CONSTANT_CLASS_P(expression))
            return expression;
        tree result = make_ssa_name(type);
        return emit(gimple_build_assign(result, expression), result);
    }

    tree opaque(tree value)
    {
        tree result = make_ssa_name(TREE_TYPE(value));
        return emit(build_barrier(result, value), result);
    }

    /* Expansion makes no conditional move while it is making another.  A value with two uses is
       computed where it stands, and a use that is itself unused costs nothing. */
    void keep_apart(tree value)
    {
        if (merges_a_select(value, 0))
            emit_value(TREE_TYPE(value), SSA_NAME, value);
    }

    void find_comparison(tree condition)
    {
        gimple *definition =
            TREE_CODE(condition) == SSA_NAME ? SSA_NAME_DEF_STMT(condition) : nullptr;
        left = condition;
        right = build_zero_cst(TREE_TYPE(condition));
        if (COMPARISON_CLASS_P(condition)) {
            code = TREE_CODE(condition);
            left = TREE_OPERAND(condition, 0);
            right = TREE_OPERAND(condition, 1);
        } else if (definition && is_gimple_assign(definition) &&
                   gimple_bb(definition) == gsi_bb(at) &&
                   TREE_CODE_CLASS(gimple_assign_rhs_code(definition)) == tcc_comparison &&
                   !stmt_references_abnormal_ssa_name(definition) &&
                   !stmt_could_throw_p(cfun, definition)) {
            code = gimple_assign_rhs_code(definition);
            left = gimple_assign_rhs1(definition);
            right = gimple_assign_rhs2(definition);
        }
    }

    /* x86 can test a real for "above", and takes a branch when asked for "below". */
    void prefer_above()
    {
        if (SCALAR_FLOAT_TYPE_P(TREE_TYPE(left)) &&
            (code == LT_EXPR || code == LE_EXPR || code == UNGT_EXPR || code == UNGE_EXPR)) {
            std::swap(left, right);
            code = swap_tree_comparison(code);
        }
    }

    tree own_comparison()
    {
        return emit_value(boolean_type_node, code, unshare_expr(left), unshare_expr(right));
    }

    /* These test two of the processor's flags, and a conditional move has room for one. */
    bool needs_two_tests() const
    {
        return SCALAR_FLOAT_TYPE_P(TREE_TYPE(left)) &&
               (code == EQ_EXPR || code == NE_EXPR || code == LTGT_EXPR || code == UNEQ_EXPR);
    }

    /* x86 selects a real by a comparison that raises a flag for any NaN; these must not. */
    bool must_stay_quiet() const
    {
        return flag_trapping_math &&
               (code == UNLT_EXPR || code == UNLE_EXPR || code == UNGT_EXPR || code == UNGE_EXPR);
    }

    tree movable_type(tree type) const
    {
        if (selects_through_integers(type, TREE_TYPE(left)) ||
            (SCALAR_FLOAT_TYPE_P(type) && must_stay_quiet()))
            return build_nonstandard_integer_type(tree_to_uhwi(TYPE_SIZE(type)), true);
        bool narrow =
            INTEGRAL_TYPE_P(type) && TYPE_PRECISION(type) < TYPE_PRECISION(unsigned_type_node);
        return narrow ? unsigned_type_node : type;
    }

  public:
    explicit select_rewriter(gimple *select)
        : at(gsi_for_stmt(select)), location(gimple_location(select))
    {
    }

    void run()
    {
        gassign *select = as_a<gassign *>(gsi_stmt(at));
        tree type = TREE_TYPE(gimple_assign_lhs(select));
        find_comparison(gimple_assign_rhs1(select));
        prefer_above();
        for (tree operand : {left, right, gimple_assign_rhs2(select), gimple_assign_rhs3(select)})
            keep_apart(operand);
        if (needs_two_tests()) {
            left = opaque(as_type(unsigned_type_node, own_comparison()));
            right = build_zero_cst(unsigned_type_node);
            code = NE_EXPR;
        }
        tree moved = movable_type(type);
        tree if_true = as_type(moved, gimple_assign_rhs2(select));
        tree if_false = as_type(moved, gimple_assign_rhs3(select));
        tree old_condition = gimple_assign_rhs1(select);
        tree chosen = emit_value(moved, COND_EXPR, own_comparison(), if_true, if_false);
        gimple_assign_set_rhs_from_tree(&at, as_type(type, chosen));
        update_stmt(gsi_stmt(at));
        remove_if_unused(old_condition);
    }

    static void remove_if_unused(tree condition)
    {
        if (TREE_CODE(condition) != SSA_NAME || !has_zero_uses(condition))
            return;
        gimple *definition = SSA_NAME_DEF_STMT(condition);
        if (!is_gimple_assign(definition) || gimple_has_side_effects(definition) ||
            stmt_could_throw_p(cfun, definition))
            return;
        gimple_stmt_iterator place = gsi_for_stmt(definition);
        gsi_remove(&place, true);
        release_defs(definition);
    }
};

bool is_conditional_move(rtx_insn *instruction)
{
    rtx set = NONJUMP_INSN_P(instruction) ? single_set(instruction) : NULL_RTX;
    return set && GET_CODE(SET_SRC(set)) == IF_THEN_ELSE;
}

} // namespace

unsigned prepare_selects()
{
    if (by_location->empty())
        return 0;
    std::vector<gimple *> selects;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
            gimple *statement = gsi_stmt(at);
            followed *site = followed_at(gimple_location(statement));
            if (site && is_a<gcond *>(statement))
                site->has_other_branch = true;
            if (site && (is_select(statement) || is_minimum_or_maximum(statement)))
                site->has_select = true;
            if (site && !site->selects.empty() && is_select(statement) &&
                can_select(TREE_TYPE(gimple_assign_lhs(statement))))
                selects.push_back(statement);
        }
    for (gimple *select : selects)
        select_rewriter(select).run();
    for (const auto &[location, site] : *by_location)
        for (decision *record : site.selects)
            if (!site.has_select && record->action == PGOLENS_ACTION_SELECT)
                record_undone(*record, "GCC folded it away, or into arithmetic");
    return 0;
}

unsigned check_final_code()
{
    for (rtx_insn *each = get_insns(); each && !by_location->empty(); each = NEXT_INSN(each)) {
        followed *site = NONDEBUG_INSN_P(each) ? followed_at(INSN_LOCATION(each)) : nullptr;
        if (site && JUMP_P(each) && any_condjump_p(each) && !site->has_other_branch)
            for (decision *record : site->selects)
                record_undone(*record, "GCC expanded it to a branch");
        if (site && is_conditional_move(each) && site->selects.empty() && !site->has_other_branch)
            for (decision *record : site->branches)
                record_undone(*record, "GCC made a conditional move of it");
    }
    return 0;
}

void follow_up(decision &record)
{
    followed &site = (*by_location)[record.location];
    (record.action == PGOLENS_ACTION_BRANCH ? site.branches : site.selects).push_back(&record);
}

} // namespace pgolens
