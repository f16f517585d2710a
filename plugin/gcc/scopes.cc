#include "plugin/gcc/scopes.h"

#include "plugin/gcc/per_function.h"

#include "gimple-walk.h"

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

struct repeated_scopes {
    opt_pass *found_by = nullptr; /* the blocks are gone in a later pass */
    std::set<unsigned> variables; /* those used after an end, by their numbers in points-to sets */
    std::set<basic_block> past_all_ends;
};

void add_variables_used(gimple *statement, bitmap used)
{
    auto mention = [](gimple *, tree base, tree, void *set) {
        base = get_base_address(base);
        if (base && VAR_P(base))
            bitmap_set_bit(static_cast<bitmap>(set), DECL_PT_UID(base));
        return false;
    };
    walk_stmt_load_store_addr_ops(statement, used, mention, mention, mention);
    tree value = NULL_TREE;
    ssa_op_iter operands;
    if (!is_a<gphi *>(statement))
        FOR_EACH_SSA_TREE_OPERAND (value, statement, operands, SSA_OP_USE)
            if (const ptr_info_def *info =
                    POINTER_TYPE_P(TREE_TYPE(value)) ? SSA_NAME_PTR_INFO(value) : nullptr;
                info && info->pt.vars)
                bitmap_ior_into(used, info->pt.vars);
}

/* Walks BLOCK backwards, with the variables USED after it.  Tells whether it ends one of those. */
bool ends_used_variable(basic_block block, bitmap used, std::set<unsigned> &repeated)
{
    bool found = false;
    for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at)) {
        tree variable = variable_ended_by(gsi_stmt(at));
        if (variable && bitmap_bit_p(used, DECL_PT_UID(variable))) {
            repeated.insert(DECL_PT_UID(variable));
            found = true;
        }
        if (!gimple_clobber_p(gsi_stmt(at)))
            add_variables_used(gsi_stmt(at), used);
    }
    for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
        add_variables_used(at.phi(), used);
    return found;
}

void find_repeated_scopes(repeated_scopes &found)
{
    std::vector<auto_bitmap> used_from(last_basic_block_for_fn(cfun));
    std::vector<int> order(n_basic_blocks_for_fn(cfun));
    order.resize(post_order_compute(order.data(), false, false));
    for (int index : order)
        found.past_all_ends.insert(BASIC_BLOCK_FOR_FN(cfun, index));
    for (bool changed = true; std::exchange(changed, false);)
        for (int index : order) {
            basic_block block = BASIC_BLOCK_FOR_FN(cfun, index);
            auto_bitmap used;
            bool leads_to_end = false;
            for (edge out : block->succs) {
                bitmap_ior_into(used, used_from[out->dest->index]);
                leads_to_end |=
                    out->dest->index != EXIT_BLOCK && !found.past_all_ends.count(out->dest);
            }
            leads_to_end |= ends_used_variable(block, used, found.variables);
            changed |= bitmap_ior_into(used_from[index], used);
            changed |= leads_to_end && found.past_all_ends.erase(block);
        }
}

const repeated_scopes &scopes_of_cfun()
{
    static per_function<repeated_scopes> known;
    if (known->found_by != current_pass) {
        *known = {current_pass, {}, {}};
        find_repeated_scopes(*known);
    }
    return *known;
}

bool includes_any(const pt_solution &targets, const std::set<unsigned> &variables)
{
    auto is_target = [&](unsigned variable) { return bitmap_bit_p(targets.vars, variable); };
    return targets.anything || targets.ipa_escaped ||
           (targets.vars && std::any_of(variables.begin(), variables.end(), is_target));
}

} // namespace

bool may_point_into_repeated_scope(tree value, basic_block where)
{
    if (TREE_CODE(value) != SSA_NAME || !POINTER_TYPE_P(TREE_TYPE(value)) ||
        SSA_NAME_IS_DEFAULT_DEF(value))
        return false;
    const repeated_scopes &repeated = scopes_of_cfun();
    if (repeated.variables.empty() || repeated.past_all_ends.count(where))
        return false;
    const ptr_info_def *info = SSA_NAME_PTR_INFO(value);
    return !info || includes_any(info->pt, repeated.variables) ||
           (info->pt.escaped && includes_any(cfun->gimple_df->escaped, repeated.variables));
}

} // namespace pgolens
