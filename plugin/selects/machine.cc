#include "plugin/selects/machine.h"

#include "tm_p.h"

bool can_conditionally_move_p(machine_mode mode); /* its header needs one that GCC 12 lacks */

namespace pgolens
{
namespace
{

operation_cost cost_of(pgolens_operation_class operation, double target_latency = 0)
{
    pgolens_machine machine = describe_machine();
    return pgolens_cost_of(operation, target_latency, &machine);
}

double latency_of(rtx_code code, machine_mode mode)
{
    rtx left = gen_raw_REG(mode, LAST_VIRTUAL_REGISTER + 1);
    rtx right = gen_raw_REG(mode, LAST_VIRTUAL_REGISTER + 2);
    int cost = set_src_cost(gen_rtx_fmt_ee(code, mode, left, right), mode, true);
    return static_cast<double>(cost) / COSTS_N_INSNS(1);
}

operation_cost cost_of_division(tree divisor, machine_mode mode)
{
    if (integer_pow2p(divisor))
        return cost_of(PGOLENS_COST_TWO_STEPS);
    if (TREE_CODE(divisor) == INTEGER_CST)
        return cost_of(PGOLENS_COST_DIVISION_BY_CONSTANT, latency_of(MULT, mode));
    return cost_of(PGOLENS_COST_DIVISION, latency_of(DIV, mode));
}

operation_cost cost_of_arithmetic(tree_code code, tree left, tree right)
{
    tree type = TREE_TYPE(left);
    if (!can_select(type))
        return cost_of(PGOLENS_COST_TWO_STEPS);
    machine_mode mode = TYPE_MODE(type);
    switch (code) {
    case MULT_EXPR:
        return cost_of(PGOLENS_COST_PIPELINED, integer_pow2p(right) ? 1 : latency_of(MULT, mode));
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case EXACT_DIV_EXPR:
    case RDIV_EXPR:
        return cost_of_division(right, mode);
    case MIN_EXPR:
    case MAX_EXPR:
        return cost_of(PGOLENS_COST_TWO_STEPS);
    default:
        return cost_of(PGOLENS_COST_PIPELINED,
                       SCALAR_FLOAT_TYPE_P(type) ? latency_of(PLUS, mode) : 1);
    }
}

operation_cost cost_of_assignment(gassign *statement)
{
    tree_code code = gimple_assign_rhs_code(statement);
    tree result = TREE_TYPE(gimple_assign_lhs(statement)), first = gimple_assign_rhs1(statement);
    if (gimple_assign_load_p(statement))
        return cost_of(PGOLENS_COST_LOAD);
    if (gimple_store_p(statement))
        return cost_of(gimple_clobber_p(statement) ? PGOLENS_COST_NOTHING : PGOLENS_COST_SIMPLE);
    if (code == COND_EXPR)
        return cost_of_select(result, result);
    /* Most conversions between integers vanish into the instruction before or after. */
    if (code == SSA_NAME || (CONVERT_EXPR_CODE_P(code) && !FLOAT_TYPE_P(result)))
        return cost_of(PGOLENS_COST_NOTHING);
    if (gimple_num_ops(statement) < 3)
        return cost_of(code == FLOAT_EXPR || code == FIX_TRUNC_EXPR ? PGOLENS_COST_REAL_CONVERSION
                                                                    : PGOLENS_COST_SIMPLE);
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
    return pgolens_machine_with(targetm.sched.issue_rate ? targetm.sched.issue_rate() : 1,
                                BRANCH_COST(true, false));
}

operation_cost cost_of_statement(gimple *statement)
{
    if (gassign *assignment = dyn_cast<gassign *>(statement))
        return cost_of_assignment(assignment);
    if (gcond *condition = dyn_cast<gcond *>(statement))
        return cost_of_arithmetic(gimple_cond_code(condition), gimple_cond_lhs(condition),
                                  gimple_cond_rhs(condition));
    if (is_gimple_call(statement) && !gimple_inexpensive_call_p(as_a<gcall *>(statement)))
        return cost_of(PGOLENS_COST_CALL);
    return cost_of(estimate_num_insns(statement, &eni_time_weights) ? PGOLENS_COST_SIMPLE
                                                                    : PGOLENS_COST_NOTHING);
}

operation_cost cost_of_select(tree type, tree compared)
{
    if (!SCALAR_FLOAT_TYPE_P(type))
        return cost_of(PGOLENS_COST_INTEGER_SELECT);
    return cost_of(selects_through_integers(type, compared) ? PGOLENS_COST_SELECT_THROUGH_INTEGERS
                                                            : PGOLENS_COST_REAL_SELECT);
}

} // namespace pgolens
