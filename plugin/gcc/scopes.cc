#include "plugin/gcc/scopes.h"

#include "plugin/gcc/per_function.h"

namespace pgolens
{
namespace
{

/* The variable in memory whose scope STATEMENT ends, or null. */
tree variable_ended_by(gimple *statement)
{
    tree variable = gimple_clobber_p(statement) ? gimple_assign_lhs(statement) : NULL_TREE;
    return variable && VAR_P(variable) && TREE_ADDRESSABLE(variable) ? variable : NULL_TREE;
}

/* Those that end twice on some path, by their numbers in points-to sets. */
std::set<unsigned> find_repeated_variables()
{
    std::set<unsigned> repeated;
    std::vector<auto_bitmap> ended(last_basic_block_for_fn(cfun));
    std::vector<int> order(n_basic_blocks_for_fn(cfun));
    order.resize(pre_and_rev_post_order_compute(nullptr, order.data(), false));
    for (bool changed = true; std::exchange(changed, false);)
        for (int index : order) {
            basic_block block = BASIC_BLOCK_FOR_FN(cfun, index);
            auto_bitmap so_far;
            for (edge in : block->preds)
                bitmap_ior_into(so_far, ended[in->src->index]);
            for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
                if (tree variable = variable_ended_by(gsi_stmt(at));
                    variable && !bitmap_set_bit(so_far, DECL_PT_UID(variable)))
                    repeated.insert(DECL_PT_UID(variable));
            changed |= bitmap_ior_into(ended[index], so_far);
        }
    return repeated;
}

bool includes_any(const pt_solution &targets, const std::set<unsigned> &variables)
{
    auto is_target = [&](unsigned variable) { return bitmap_bit_p(targets.vars, variable); };
    return targets.anything || targets.ipa_escaped ||
           (targets.vars && std::any_of(variables.begin(), variables.end(), is_target));
}

} // namespace

bool may_point_into_repeated_scope(tree value)
{
    static per_function<std::optional<std::set<unsigned>>> known;
    if (TREE_CODE(value) != SSA_NAME || !POINTER_TYPE_P(TREE_TYPE(value)) ||
        SSA_NAME_IS_DEFAULT_DEF(value))
        return false;
    if (!*known)
        *known = find_repeated_variables();
    const std::set<unsigned> &repeated = **known;
    const ptr_info_def *info = SSA_NAME_PTR_INFO(value);
    return !repeated.empty() &&
           (!info || includes_any(info->pt, repeated) ||
            (info->pt.escaped && includes_any(cfun->gimple_df->escaped, repeated)));
}

} // namespace pgolens
