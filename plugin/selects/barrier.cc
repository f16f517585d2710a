#include "plugin/selects/barrier.h"

namespace pgolens
{
namespace
{

vec<tree, va_gc> *operand(const std::string &constraint, tree value)
{
    vec<tree, va_gc> *operands = nullptr;
    tree text = build_string(constraint.size() + 1, constraint.c_str());
    vec_safe_push(operands, build_tree_list(build_tree_list(NULL_TREE, text), value));
    return operands;
}

} // namespace

gasm *build_barrier(tree result, tree value)
{
    std::string place = SCALAR_FLOAT_TYPE_P(TREE_TYPE(result)) ? real_register_constraint : "r";
    gasm *barrier = gimple_build_asm_vec("", operand("0", value), operand("=" + place, result),
                                         nullptr, nullptr);
    SSA_NAME_DEF_STMT(result) = barrier;
    return barrier;
}

bool is_barrier(gimple *statement)
{
    gasm *assembly = dyn_cast<gasm *>(statement);
    return assembly && !*gimple_asm_string(assembly) && !gimple_asm_volatile_p(assembly) &&
           !gimple_vuse(assembly) && gimple_asm_ninputs(assembly) == 1 &&
           gimple_asm_noutputs(assembly) == 1 && gimple_asm_nclobbers(assembly) == 0 &&
           SINGLE_SSA_TREE_OPERAND(assembly, SSA_OP_DEF);
}

gasm *build_pin()
{
    gasm *pin = gimple_build_asm_vec("", nullptr, nullptr, nullptr, nullptr);
    gimple_asm_set_volatile(pin, true);
    return pin;
}

} // namespace pgolens
