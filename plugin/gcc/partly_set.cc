#include "plugin/gcc/partly_set.h"

namespace pgolens
{

bool is_undefined(tree value)
{
    return TREE_CODE(value) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF(value) &&
           ssa_undefined_value_p(value, false);
}

void trust_partly_set_variables()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
            for (unsigned i = 0; i < gimple_phi_num_args(at.phi()); i++) {
                tree value = gimple_phi_arg_def(at.phi(), i);
                if (!virtual_operand_p(value) && is_undefined(value))
                    silence_uninitialized(SSA_NAME_VAR(value));
            }
}

} // namespace pgolens
