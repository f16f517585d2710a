#include "plugin/gcc/partly_set.h"

namespace pgolens
{
namespace
{

bool is_unchecked_bool(tree name)
{
    gimple *definition = SSA_NAME_DEF_STMT(name);
    return has_invalid_bit_patterns(TREE_TYPE(name)) &&
           (SSA_NAME_IS_DEFAULT_DEF(name) ||
            (gimple_assign_single_p(definition) && !is_gimple_val(gimple_assign_rhs1(definition))));
}

/* Adds to FOUND the names that pass IS_SOURCE, and those computed from them that pass SPREADS_TO. */
void spread(bitmap found, bool (*is_source)(tree), bool (*spreads_to)(tree))
{
    std::vector<tree> pending;
    auto add = [&](tree name) {
        if (!virtual_operand_p(name) && bitmap_set_bit(found, SSA_NAME_VERSION(name)))
            pending.push_back(name);
    };
    for (unsigned i = 1; i < num_ssa_names; i++)
        if (ssa_name(i) && is_source(ssa_name(i)))
            add(ssa_name(i));
    while (!pending.empty()) {
        tree name = pending.back();
        pending.pop_back();
        imm_use_iterator uses;
        use_operand_p use = nullptr;
        FOR_EACH_IMM_USE_FAST (use, uses, name) {
            gimple *user = USE_STMT(use);
            tree result = is_a<gphi *>(user) ? gimple_phi_result(user)
                          : is_gimple_assign(user) && !gimple_assign_load_p(user)
                              ? gimple_assign_lhs(user)
                              : NULL_TREE;
            if (result && TREE_CODE(result) == SSA_NAME && spreads_to(result))
                add(result);
        }
    }
}

/* Arithmetic in the source is proof that its operands were set, wherever it runs. */
bool passes_value_on(tree name)
{
    gimple *definition = SSA_NAME_DEF_STMT(name);
    return is_a<gphi *>(definition) || gimple_num_ops(definition) == 2 ||
           gimple_assign_rhs_code(definition) == COND_EXPR ||
           has_invalid_bit_patterns(TREE_TYPE(name));
}

bool starts_unset(tree name)
{
    return !virtual_operand_p(name) && !SSA_NAME_IN_FREE_LIST(name) &&
           ssa_undefined_value_p(name, false);
}

} // namespace

bool has_invalid_bit_patterns(tree type)
{
    return INTEGRAL_TYPE_P(type) && !type_has_mode_precision_p(type);
}

void unset_values::search()
{
    spread(versions, starts_unset, passes_value_on);
    spread(versions, is_unchecked_bool,
           [](tree name) { return has_invalid_bit_patterns(TREE_TYPE(name)); });
    searched = true;
}

bool unset_values::has(tree value)
{
    if (TREE_CODE(value) != SSA_NAME)
        return false;
    if (!searched)
        search();
    return bitmap_bit_p(versions, SSA_NAME_VERSION(value));
}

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
