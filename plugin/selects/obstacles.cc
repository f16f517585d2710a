#include "plugin/selects/obstacles.h"

#include "plugin/gcc/scopes.h"
#include "plugin/gcc/sites.h"
#include "plugin/gcc/tail_calls.h"
#include "plugin/inlining/recursion.h"
#include "plugin/selects/barrier.h"
#include "plugin/selects/machine.h"

namespace pgolens
{
namespace
{

bool is_abnormal(tree value)
{
    return TREE_CODE(value) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(value);
}

bool is_real(tree value)
{
    return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value));
}

bool is_local(tree base)
{
    return base && DECL_P(base) && auto_var_in_fn_p(base, current_function_decl);
}

bool is_local_address(tree value)
{
    return TREE_CODE(value) == ADDR_EXPR && is_local(get_base_address(TREE_OPERAND(value, 0)));
}

bool can_be_masked(gimple *statement)
{
    if (is_integer_division(statement))
        return true;
    tree_code code = gimple_assign_rhs_code(statement);
    bool is_arithmetic = code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR ||
                         code == RDIV_EXPR || code == FLOAT_EXPR || code == FIX_TRUNC_EXPR ||
                         CONVERT_EXPR_CODE_P(code) || TREE_CODE_CLASS(code) == tcc_comparison;
    return is_arithmetic &&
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

/* Once a pointer may lead out of the function, so does all that is stored through it. */
bool points_only_to_locals(tree pointer)
{
    const ptr_info_def *known =
        TREE_CODE(pointer) == SSA_NAME ? SSA_NAME_PTR_INFO(pointer) : nullptr;
    return known && !known->pt.anything && !known->pt.nonlocal && !known->pt.escaped &&
           !known->pt.ipa_escaped && !known->pt.vars_contains_nonlocal &&
           !known->pt.vars_contains_escaped;
}

} // namespace

tree memory_of(gimple *statement)
{
    if (!is_gimple_assign(statement))
        return NULL_TREE;
    if (gimple_store_p(statement))
        return gimple_assign_lhs(statement);
    return gimple_assign_load_p(statement) ? gimple_assign_rhs1(statement) : NULL_TREE;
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

bool takes_local_address(gimple *statement)
{
    for (unsigned i = 0; i < gimple_num_ops(statement); i++) {
        tree operand = gimple_op(statement, i);
        if (operand &&
            (is_local_address(operand) ||
             (COMPARISON_CLASS_P(operand) && (is_local_address(TREE_OPERAND(operand, 0)) ||
                                              is_local_address(TREE_OPERAND(operand, 1))))))
            return true;
    }
    return false;
}

tree find_operand(gimple *statement, const std::function<bool(tree)> &test)
{
    std::function<bool(tree)> passes = test;
    auto visit = [](tree *part, int *, void *data) {
        return (*static_cast<std::function<bool(tree)> *>(data))(*part) ? *part : NULL_TREE;
    };
    for (unsigned i = 0; i < gimple_num_ops(statement); i++)
        if (tree found = walk_tree(gimple_op_ptr(statement, i), visit, &passes, nullptr))
            return found;
    return NULL_TREE;
}

const char *obstacle_in(gimple *statement)
{
    if (stmt_could_throw_p(cfun, statement) || find_operand(statement, is_abnormal))
        return "an arm may throw, or has a value that lives across a setjmp or a computed goto";
    /* GCC could reuse that address after the variable's scope, and give its slot to another. */
    if (takes_local_address(statement))
        return "an arm takes the address of a local variable";
    if (find_operand(statement, [&](tree value) {
            return may_point_into_repeated_scope(value, gimple_bb(statement));
        }))
        return "an arm may use the address of a variable whose scope is entered more than once";
    if (is_barrier(statement))
        return nullptr;
    gassign *assignment = dyn_cast<gassign *>(statement);
    if (!assignment)
        return is_gimple_call(statement) ? "an arm has a call" : "an arm has asm or a jump";
    if (gimple_clobber_p(statement))
        return "an arm ends the scope of a variable";
    if (gimple_has_volatile_ops(statement))
        return "an arm has a volatile access";
    if (!has_selectable_operands(assignment))
        return "an arm works on a type that fits no register";
    if (memory_of(assignment))
        return nullptr;
    tree type = TREE_TYPE(gimple_assign_lhs(assignment));
    if (is_narrow_enum(type))
        return "an arm makes an enum that has a strict range";
    if (gimple_assign_rhs_code(assignment) == VIEW_CONVERT_EXPR && has_invalid_bit_patterns(type))
        return "an arm reads other bits as a bool";
    return could_trap_or_raise(assignment) && !can_be_masked(assignment) ? "an arm may trap"
                                                                         : nullptr;
}

const char *obstacle_to_redirecting(gimple *access)
{
    tree memory = memory_of(access);
    if (TREE_CODE(memory) == VIEW_CONVERT_EXPR)
        memory = TREE_OPERAND(memory, 0);
    if (!has_address(memory))
        return "an arm accesses memory that has no address";
    tree base = get_base_address(memory);
    if (is_local(base) ||
        (!DECL_P(base) && gimple_store_p(access) && points_only_to_locals(TREE_OPERAND(base, 0))))
        return "an arm accesses a local variable in memory";
    if (DECL_P(base) && DECL_THREAD_LOCAL_P(base))
        return "an arm accesses a thread-local variable";
    if (DECL_P(base) && !may_be_aliased(base) && !TREE_READONLY(base))
        return "an arm accesses a variable whose address is never taken";
    return nullptr;
}

const char *obstacle_around(const hammock &site, unset_values &unset)
{
    if (!can_select(TREE_TYPE(gimple_cond_lhs(site.condition))))
        return "the condition compares a type that fits no register";
    if (find_operand(site.condition, is_abnormal) || bb_has_abnormal_pred(site.join))
        return "the join can be reached by a computed goto or a longjmp";
    for (gphi *choice : site.choices) {
        if (!can_select(TREE_TYPE(gimple_phi_result(choice))))
            return "the target has no conditional move for a PHI's type";
        for (int side = 0; side < 2; side++) {
            tree value = site.value(choice, side);
            if (is_abnormal(value) || is_abnormal(gimple_phi_result(choice)))
                return "a PHI's value lives across a setjmp or a computed goto";
            if (is_local_address(value))
                return "an arm takes the address of a local variable";
            /* Where a value is plainly undefined, the other is taken with no select. */
            if (unset.has(value) && !is_undefined(value) && !site.defines(value))
                return "a PHI's value may never have been set";
        }
    }
    /* On that path the outcome may be known, and threading would leave the call last. */
    if (comes_quietly_from_call(site.head) && leads_quietly_to_return(site.join))
        return "the branch lies between a possible tail call and the return";
    return nullptr;
}

const char *obstacle_to_spare_slot()
{
    return may_be_recursive(current_function_decl)
               ? "a store would need a stack slot in a function that may be recursive"
               : nullptr;
}

} // namespace pgolens
