#include "plugin/selects/verify.h"

#include "plugin/selects/barrier.h"

namespace pgolens
{
namespace
{

void require(bool kept, const char *rule)
{
    if (!kept)
        internal_error("pgolens: a select %s", rule);
}

bool is_guarded(tree value)
{
    return TREE_CODE(value) == SSA_NAME && is_barrier(SSA_NAME_DEF_STMT(value));
}

bool is_guarded_access(tree memory)
{
    return TREE_CODE(memory) == MEM_REF && is_guarded(TREE_OPERAND(memory, 0));
}

/* OURS has the results that guards alone determine where their arm is not taken. */
void verify_operands(gimple *statement, std::set<tree> &ours)
{
    for (unsigned i = is_integer_division(statement) ? 2 : 1; i < gimple_num_ops(statement); i++) {
        tree operand = gimple_op(statement, i);
        require(TREE_CODE(operand) == REAL_CST || is_guarded(operand) || ours.count(operand),
                "may trap on an operand of an arm that is not taken");
    }
    ours.insert(gimple_assign_lhs(statement));
}

/* Looks through PHIs only, and so by another way than unset_values. */
bool reaches_undefined(tree value, std::set<tree> &seen)
{
    if (TREE_CODE(value) != SSA_NAME || !seen.insert(value).second)
        return false;
    gphi *phi = safe_dyn_cast<gphi *>(SSA_NAME_DEF_STMT(value));
    for (unsigned i = 0; phi && i < gimple_phi_num_args(phi); i++)
        if (tree argument = gimple_phi_arg_def(phi, i);
            argument && reaches_undefined(argument, seen))
            return true;
    return is_undefined(value);
}

std::vector<std::pair<unsigned, bool>> variables_of_cfun()
{
    std::vector<std::pair<unsigned, bool>> variables;
    unsigned i = 0;
    tree variable = NULL_TREE;
    FOR_EACH_LOCAL_DECL(cfun, i, variable)
    if (!is_global_var(variable))
        variables.emplace_back(DECL_UID(variable), TREE_ADDRESSABLE(variable) != 0);
    for (tree each = DECL_ARGUMENTS(current_function_decl); each; each = DECL_CHAIN(each))
        variables.emplace_back(DECL_UID(each), TREE_ADDRESSABLE(each) != 0);
    return variables;
}

} // namespace

void verify_hoisted(const std::vector<gimple *> &hoisted, const speculation &both_arms)
{
    std::set<tree> ours, seen;
    auto unguarded_stores_left =
        std::count_if(both_arms.steps.begin(), both_arms.steps.end(),
                      [](const step &each) { return each.how == treatment::shared; });
    for (gimple *statement : hoisted) {
        require(is_barrier(statement) || is_gimple_assign(statement), "has a call or an asm");
        if (is_barrier(statement))
            continue;
        tree memory = memory_of(statement);
        /* A PHI with one value for both arms has become a copy. */
        if (!memory && gimple_assign_single_p(statement))
            continue;
        require(!takes_local_address(statement), "takes the address of a local variable");
        require(!find_operand(statement, [&](tree part) { return reaches_undefined(part, seen); }),
                "computes on a value that may be undefined");
        if (memory && gimple_store_p(statement))
            require(is_guarded_access(memory) || unguarded_stores_left-- > 0,
                    "stores where the source does not");
        else if (memory && is_guarded_access(memory))
            ours.insert(gimple_assign_lhs(statement));
        else if (!memory && could_trap_or_raise(statement))
            verify_operands(statement, ours);
    }
}

variables_check::variables_check()
{
    if (flag_checking)
        before = variables_of_cfun();
}

variables_check::~variables_check()
{
    require(!flag_checking || before == variables_of_cfun(),
            "added a variable, or made one addressable");
}

} // namespace pgolens
