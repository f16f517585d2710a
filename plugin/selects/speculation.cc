#include "plugin/selects/speculation.h"

#include "plugin/selects/barrier.h"
#include "plugin/selects/machine.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* No misprediction pays for more. */
constexpr size_t most_arm_statements = 40;

/* Through how many selects the origin of a value is followed. */
constexpr int most_selects_back = 4;

/* How far back an earlier access to the same memory is looked for. */
constexpr int most_statements_back = 48;

bool is_abnormal(tree value)
{
    return TREE_CODE(value) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value);
}

bool touches_abnormal_name(gimple *statement)
{
    ssa_op_iter operands;
    tree operand = NULL_TREE;
    FOR_EACH_SSA_TREE_OPERAND (operand, statement, operands, SSA_OP_USE | SSA_OP_DEF)
        if (is_abnormal(operand))
            return true;
    return false;
}

bool is_integer_division(gimple *statement)
{
    switch (gimple_assign_rhs_code(statement)) {
    case TRUNC_DIV_EXPR:
    case CEIL_DIV_EXPR:
    case FLOOR_DIV_EXPR:
    case ROUND_DIV_EXPR:
    case EXACT_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case CEIL_MOD_EXPR:
    case FLOOR_MOD_EXPR:
    case ROUND_MOD_EXPR:
        return true;
    default:
        return false;
    }
}

bool is_real(tree value)
{
    return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value));
}

/* GCC's own test misses the conversions, and the overflow of a division by -1. */
bool could_trap_or_raise(gimple *statement)
{
    tree_code code = gimple_assign_rhs_code(statement);
    if (is_integer_division(statement)) {
        tree divisor = gimple_assign_rhs2(statement);
        return TREE_CODE(divisor) != INTEGER_CST || integer_zerop(divisor) ||
               integer_minus_onep(divisor);
    }
    if (code == COND_EXPR)
        return COMPARISON_CLASS_P(gimple_assign_rhs1(statement)) &&
               is_real(TREE_OPERAND(gimple_assign_rhs1(statement), 0)) && flag_trapping_math;
    bool only_moves_bits = gimple_assign_single_p(statement) || code == NEGATE_EXPR ||
                           code == ABS_EXPR || code == PAREN_EXPR;
    if (is_real(gimple_assign_lhs(statement)) || is_real(gimple_assign_rhs1(statement)))
        return flag_trapping_math && !only_moves_bits;
    return gimple_could_trap_p(statement);
}

bool can_be_masked(gimple *statement)
{
    if (is_integer_division(statement))
        return true;
    tree_code code = gimple_assign_rhs_code(statement);
    bool is_arithmetic = code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR ||
                         code == RDIV_EXPR || code == FLOAT_EXPR || code == FIX_TRUNC_EXPR ||
                         CONVERT_EXPR_CODE_P(code) || TREE_CODE_CLASS(code) == tcc_comparison;
    /* A signalling NaN in the operand that is left alone would still raise its flag. */
    return is_arithmetic && !flag_signaling_nans &&
           (is_real(gimple_assign_lhs(statement)) || is_real(gimple_assign_rhs1(statement)));
}

bool has_selectable_operands(gimple *statement)
{
    for (unsigned i = 0; i < gimple_num_ops(statement); i++)
        if (!can_select(TREE_TYPE(gimple_op(statement, i))))
            return false;
    return true;
}

/* As under -fstrict-enums.  No conversion brings garbage into such a range. */
bool is_narrow_enum(tree type)
{
    return TREE_CODE(type) == ENUMERAL_TYPE && type_has_mode_precision_p(type) &&
           TYPE_MAX_VALUE(type) &&
           wi::to_widest(TYPE_MAX_VALUE(type)) !=
               widest_int::from(wi::max_value(type), TYPE_SIGN(type));
}

const char *obstacle_in(gimple *statement)
{
    if (is_barrier(statement) && !touches_abnormal_name(statement))
        return nullptr;
    gassign *assignment = dyn_cast<gassign *>(statement);
    if (!assignment)
        return is_gimple_call(statement) ? "an arm has a call" : "an arm has asm or a jump";
    if (gimple_has_volatile_ops(statement))
        return "an arm has a volatile access";
    if (stmt_could_throw_p(cfun, statement) || touches_abnormal_name(statement))
        return "an arm may throw, or has a value that lives across a setjmp";
    if (!has_selectable_operands(assignment))
        return "an arm works on a type that fits no register";
    if (gimple_assign_load_p(assignment) && is_narrow_enum(TREE_TYPE(memory_of(assignment))))
        return "an arm loads an enum that has a strict range";
    if (tree memory = memory_of(assignment))
        return has_address(memory) ? nullptr : "an arm accesses memory that has no address";
    if (gimple_assign_rhs_code(assignment) == VIEW_CONVERT_EXPR &&
        has_invalid_bit_patterns(TREE_TYPE(gimple_assign_lhs(assignment))))
        return "an arm reads other bits as a bool";
    return could_trap_or_raise(assignment) && !can_be_masked(assignment) ? "an arm may trap"
                                                                         : nullptr;
}

bool has_no_effect(gimple *statement)
{
    if (glabel *label = dyn_cast<glabel *>(statement))
        return !FORCED_LABEL(gimple_label_label(label)) &&
               !DECL_NONLOCAL(gimple_label_label(label));
    /* A condition ends only the second of a pair of tests, which has its value computed too. */
    return gimple_clobber_p(statement) || gimple_nop_p(statement) || is_a<gcond *>(statement) ||
           gimple_code(statement) == GIMPLE_PREDICT;
}

const char *collect(const arm &side, std::vector<gimple *> &statements)
{
    for (basic_block block : side.blocks) {
        if (!gimple_seq_empty_p(phi_nodes(block)) && single_pred_p(block))
            return "an arm leaves a loop";
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
            if (has_no_effect(gsi_stmt(at)))
                continue;
            if (const char *obstacle = obstacle_in(gsi_stmt(at)))
                return obstacle;
            if (statements.size() == most_arm_statements)
                return "an arm is too long";
            statements.push_back(gsi_stmt(at));
        }
    }
    return nullptr;
}

bool same_memory(tree one, tree other)
{
    return one && other && operand_equal_p(one, other, 0) &&
           useless_type_conversion_p(TREE_TYPE(one), TREE_TYPE(other));
}

/* Whether the program has just accessed MEMORY on its way to the end of BLOCK. */
bool was_just_accessed(tree memory, basic_block block)
{
    for (int left = most_statements_back; left > 0; block = single_pred(block), left--) {
        for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at)) {
            gassign *assignment = dyn_cast<gassign *>(gsi_stmt(at));
            /* Anything else may unmap it, or hand it to another thread. */
            if ((!assignment && !is_a<gcond *>(gsi_stmt(at))) || --left < 0 ||
                gimple_has_volatile_ops(gsi_stmt(at)))
                return false;
            if (assignment && same_memory(memory_of(assignment), memory))
                return true;
        }
        if (!single_pred_p(block) || single_pred(block)->index < NUM_FIXED_BLOCKS)
            break;
    }
    return false;
}

step alone(gimple *statement, int side, const hammock &site)
{
    treatment how = treatment::plain;
    if (tree memory = memory_of(statement)) {
        if (gimple_store_p(statement) || !was_just_accessed(memory, site.head))
            how = treatment::redirected;
    } else if (!is_barrier(statement) && could_trap_or_raise(statement)) {
        how = treatment::masked;
    }
    return {statement, side, how, nullptr};
}

/* The best partner for ACCESS among the other arm's steps from FIRST on. */
size_t partner_for(const step &access, const std::vector<step> &others, size_t first)
{
    size_t best = others.size();
    tree memory = memory_of(access.statement);
    for (size_t i = first; access.how == treatment::redirected && i < others.size(); i++) {
        gimple *other = others[i].statement;
        if (others[i].how != treatment::redirected ||
            gimple_store_p(other) != gimple_store_p(access.statement) ||
            !types_compatible_p(TREE_TYPE(memory), TREE_TYPE(memory_of(other))))
            continue;
        if (same_memory(memory, memory_of(other)))
            return i;
        best = std::min(best, i);
    }
    return best;
}

/* Only one arm is real, so any interleaving that keeps the order within each is right. */
std::vector<step> interleave(const std::vector<step> &first, const std::vector<step> &second)
{
    std::vector<step> steps;
    size_t next = 0;
    for (step each : first) {
        size_t partner = partner_for(each, second, next);
        if (partner < second.size()) {
            while (next < partner)
                steps.push_back(second[next++]);
            each.partner = second[next++].statement;
            each.how = same_memory(memory_of(each.statement), memory_of(each.partner))
                           ? treatment::shared
                           : treatment::paired;
        }
        steps.push_back(each);
    }
    while (next < second.size())
        steps.push_back(second[next++]);
    return steps;
}

const char *obstacle_in_choices(const hammock &site)
{
    if (!can_select(TREE_TYPE(gimple_cond_lhs(site.condition))))
        return "the condition compares a type that fits no register";
    if (touches_abnormal_name(site.condition) || bb_has_abnormal_pred(site.join))
        return "the join can be reached by a computed goto or a longjmp";
    for (gphi *choice : site.choices) {
        if (!can_select(TREE_TYPE(gimple_phi_result(choice))))
            return "the target has no conditional move for a PHI's type";
        if (is_abnormal(gimple_phi_result(choice)) || is_abnormal(site.value(choice, 0)) ||
            is_abnormal(site.value(choice, 1)))
            return "a PHI's value lives across a setjmp or a computed goto";
    }
    return nullptr;
}

bool is_carried(tree value)
{
    return TREE_CODE(value) == SSA_NAME && is_a<gphi *>(SSA_NAME_DEF_STMT(value));
}

/* Whether VALUE may be bits that were never a number, and so a signalling NaN: a load that was
   sent elsewhere, a union's other member, or a variable that is set only when it is used. */
bool may_be_garbage(tree value, int depth = 0)
{
    if (TREE_CODE(value) != SSA_NAME)
        return false;
    if (SSA_NAME_IS_DEFAULT_DEF(value))
        return ssa_undefined_value_p(value, false);
    gimple *definition = SSA_NAME_DEF_STMT(value);
    if (gphi *phi = dyn_cast<gphi *>(definition)) {
        for (unsigned i = 0; i < gimple_phi_num_args(phi); i++) {
            tree argument = gimple_phi_arg_def(phi, i);
            if (TREE_CODE(argument) == SSA_NAME && ssa_undefined_value_p(argument, false))
                return true;
        }
        return false;
    }
    if (!is_gimple_assign(definition) || depth == most_selects_back)
        return true;
    if (gimple_assign_rhs_code(definition) == COND_EXPR)
        return may_be_garbage(gimple_assign_rhs2(definition), depth + 1) ||
               may_be_garbage(gimple_assign_rhs3(definition), depth + 1);
    return !can_be_masked(definition);
}

} // namespace

bool has_invalid_bit_patterns(tree type)
{
    return INTEGRAL_TYPE_P(type) && !type_has_mode_precision_p(type);
}

tree memory_of(gimple *statement)
{
    if (!is_gimple_assign(statement))
        return NULL_TREE;
    if (gimple_store_p(statement))
        return gimple_assign_lhs(statement);
    return gimple_assign_load_p(statement) ? gimple_assign_rhs1(statement) : NULL_TREE;
}

tree harmless_operand(gimple *statement, unsigned number)
{
    tree operand = gimple_op(statement, number), type = TREE_TYPE(operand);
    tree_code code = gimple_assign_rhs_code(statement);
    if (is_integer_division(statement) || code == RDIV_EXPR)
        return number == 2 || (code == RDIV_EXPR && may_be_garbage(operand)) ? build_one_cst(type)
                                                                             : NULL_TREE;
    if (code != PLUS_EXPR && code != MINUS_EXPR && code != MULT_EXPR)
        return TREE_CODE(operand) == REAL_CST && real_isfinite(TREE_REAL_CST_PTR(operand)) &&
                       gimple_num_ops(statement) > 2
                   ? NULL_TREE
                   : build_zero_cst(type);
    /* Adding 0 or multiplying by 1 is exact for any number.  Leave the one on the chain. */
    unsigned masked = is_carried(gimple_assign_rhs2(statement)) ? 1 : 2;
    bool other_is_masked = may_be_garbage(gimple_op(statement, 3 - number));
    if (!may_be_garbage(operand) && (other_is_masked || number != masked))
        return NULL_TREE;
    return code == MULT_EXPR ? build_one_cst(type) : build_zero_cst(type);
}

speculation speculate(const hammock &site)
{
    std::vector<step> steps[2];
    for (int side = 0; side < 2; side++) {
        std::vector<gimple *> statements;
        if (const char *obstacle = collect(site.arms[side], statements))
            return {obstacle, {}};
        for (gimple *statement : statements)
            steps[side].push_back(alone(statement, side, site));
    }
    return {obstacle_in_choices(site), interleave(steps[0], steps[1])};
}

} // namespace pgolens
