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

struct repeated_scopes {
    opt_pass *found_by = nullptr; /* the blocks are gone in a later pass */
    std::set<unsigned> variables; /* by their numbers in points-to sets */
    std::set<basic_block> past_all_ends;
};

/* Those that end twice in the same way on some path.  In C++ each ends once with its destructor, and
   once with its scope. */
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
                    variable &&
                    !bitmap_set_bit(so_far, 2 * DECL_PT_UID(variable) + ends_storage(gsi_stmt(at))))
                    repeated.insert(DECL_PT_UID(variable));
            changed |= bitmap_ior_into(ended[index], so_far);
        }
    return repeated;
}

/* The blocks from which no end of any of VARIABLES can be reached. */
std::set<basic_block> find_blocks_past(const std::set<unsigned> &variables)
{
    std::set<basic_block> past;
    std::vector<basic_block> leading_there;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        past.insert(block);
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (tree variable = variable_ended_by(gsi_stmt(at));
                variable && variables.count(DECL_PT_UID(variable)))
                leading_there.push_back(block);
    }
    while (!leading_there.empty()) {
        block = leading_there.back();
        leading_there.pop_back();
        if (past.erase(block))
            for (edge in : block->preds)
                leading_there.push_back(in->src);
    }
    return past;
}

const repeated_scopes &scopes_of_cfun()
{
    static per_function<repeated_scopes> known;
    if (std::exchange(known->found_by, current_pass) != current_pass) {
        known->variables = find_repeated_variables();
        known->past_all_ends = find_blocks_past(known->variables);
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
