#include "plugin/selects/machine.h"

#include "tm_p.h"

bool can_conditionally_move_p(machine_mode mode); /* its header needs one that GCC 12 lacks */

namespace pgolens
{
namespace
{

/* BRANCH_COST is 3 on the processors that lose about 20 cycles. */
constexpr double penalty_per_branch_cost = 6.5, least_penalty = 8;

/* A divider starts its next division after about this share of the last one's latency. */
constexpr double divider_occupancy = 0.3;

constexpr operation_cost free_of_charge = {0, 0}, simple = {1, 1}, call = {10, 20};

/* Compare, and three bitwise operations; or two moves between register files round a move. */
constexpr operation_cost real_select = {3, 4}, select_through_integers = {7, 5};

/* With the copy that a two-operand move needs. */
constexpr operation_cost integer_select = {1, 1.5};

double latency_of(rtx_code code, machine_mode mode)
{
    rtx left = gen_raw_REG(mode, LAST_VIRTUAL_REGISTER + 1);
    rtx right = gen_raw_REG(mode, LAST_VIRTUAL_REGISTER + 2);
    int cost = set_src_cost(gen_rtx_fmt_ee(code, mode, left, right), mode, true);
    return std::max(static_cast<double>(cost) / COSTS_N_INSNS(1), 1.0);
}

operation_cost cost_of_division(tree divisor, machine_mode mode)
{
    if (integer_pow2p(divisor))
        return {2, 2};
    if (TREE_CODE(divisor) == INTEGER_CST)
        return {latency_of(MULT, mode) + 2, 4};
    double latency = latency_of(DIV, mode);
    return {latency, latency * divider_occupancy * describe_machine().issue_width};
}

operation_cost cost_of_arithmetic(tree_code code, tree left, tree right)
{
    tree type = TREE_TYPE(left);
    if (!can_select(type))
        return {2, 2};
    machine_mode mode = TYPE_MODE(type);
    switch (code) {
    case MULT_EXPR:
        return integer_pow2p(right) ? simple : operation_cost{latency_of(MULT, mode), 1};
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case EXACT_DIV_EXPR:
    case RDIV_EXPR:
        return cost_of_division(right, mode);
    case MIN_EXPR:
    case MAX_EXPR:
        return {2, 2};
    default:
        return SCALAR_FLOAT_TYPE_P(type) ? operation_cost{latency_of(PLUS, mode), 1} : simple;
    }
}

operation_cost cost_of_assignment(gassign *statement)
{
    tree_code code = gimple_assign_rhs_code(statement);
    tree result = TREE_TYPE(gimple_assign_lhs(statement)), first = gimple_assign_rhs1(statement);
    if (gimple_assign_load_p(statement))
        return {pgolens_load_latency(0, 0), 1};
    if (gimple_store_p(statement))
        return gimple_clobber_p(statement) ? free_of_charge : simple;
    if (code == COND_EXPR)
        return cost_of_select(result, result);
    /* Most conversions between integers vanish into the instruction before or after. */
    if (code == SSA_NAME || (CONVERT_EXPR_CODE_P(code) && !FLOAT_TYPE_P(result)))
        return free_of_charge;
    if (gimple_num_ops(statement) < 3)
        return code == FLOAT_EXPR || code == FIX_TRUNC_EXPR ? operation_cost{5, 2} : simple;
    return cost_of_arithmetic(code, first, gimple_assign_rhs2(statement));
}

} // namespace

bool has_conditional_moves()
{
    return can_conditionally_move_p(word_mode) && can_conditionally_move_p(Pmode);
}

bool can_select(tree type)
{
    bool is_real = SCALAR_FLOAT_TYPE_P(type) && !DECIMAL_FLOAT_TYPE_P(type);
    if (!is_real && !INTEGRAL_TYPE_P(type) && !POINTER_TYPE_P(type))
        return false;
    if (TYPE_MODE(type) == BLKmode || int_size_in_bytes(type) > UNITS_PER_WORD)
        return false;
    if (!is_real)
        return true;
    /* The x87 converts, and may raise a flag, whenever it loads. */
    flt_eval_method method = targetm.c.excess_precision(EXCESS_PRECISION_TYPE_IMPLICIT);
    return TYPE_PRECISION(type) >= TYPE_PRECISION(float_type_node) &&
           (method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT ||
            method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16);
}

bool selects_through_integers(tree type, tree compared)
{
    return SCALAR_FLOAT_TYPE_P(type) &&
           (TYPE_MODE(type) != TYPE_MODE(compared) || !can_conditionally_move_p(TYPE_MODE(type)));
}

pgolens_machine describe_machine()
{
    double width = targetm.sched.issue_rate ? targetm.sched.issue_rate() : 1;
    return {std::max(width, 1.0),
            std::max(penalty_per_branch_cost * BRANCH_COST(true, false), least_penalty)};
}

operation_cost cost_of_statement(gimple *statement)
{
    if (gassign *assignment = dyn_cast<gassign *>(statement))
        return cost_of_assignment(assignment);
    if (gcond *condition = dyn_cast<gcond *>(statement))
        return cost_of_arithmetic(gimple_cond_code(condition), gimple_cond_lhs(condition),
                                  gimple_cond_rhs(condition));
    if (is_gimple_call(statement) && !gimple_inexpensive_call_p(as_a<gcall *>(statement)))
        return call;
    return estimate_num_insns(statement, &eni_time_weights) ? simple : free_of_charge;
}

operation_cost cost_of_select(tree type, tree compared)
{
    if (!SCALAR_FLOAT_TYPE_P(type))
        return integer_select;
    return selects_through_integers(type, compared) ? select_through_integers : real_select;
}

} // namespace pgolens
