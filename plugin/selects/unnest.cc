#include "plugin/selects/unnest.h"

#include "plugin/selects/hammock.h"
#include "plugin/gcc/sites.h"

#include "tree-ssa-loop.h"
#include "tree-ssa-loop-niter.h"

namespace pgolens
{
namespace
{

bool is_header(basic_block block)
{
    return block->loop_father->header == block && loop_outer(block->loop_father) &&
           !bb_has_abnormal_pred(block);
}

/* The edge from the outer header down to INNER, through empty blocks alone; or null. */
edge way_in_from(basic_block outer, basic_block inner)
{
    if (outer == inner || !is_header(outer) || !is_header(inner) || !single_succ_p(outer) ||
        !has_no_statements(outer) || loop_outer(inner->loop_father) != outer->loop_father)
        return nullptr;
    arm way = arm_from(single_succ_edge(outer));
    auto is_bare = [](basic_block block) { return empty_block_p(block); };
    bool direct =
        way.exit->dest == inner && std::all_of(way.blocks.begin(), way.blocks.end(), is_bare);
    return direct ? way.exit : nullptr;
}

/* VALUE as it is on entering OUTER by IN. */
tree seen_from(edge in, tree value)
{
    if (TREE_CODE(value) != SSA_NAME)
        return unshare_expr(value);
    gphi *phi = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(value));
    return phi && gimple_bb(phi) == in->dest ? unshare_expr(PHI_ARG_DEF_FROM_EDGE(phi, in)) : value;
}

/* Bounds on the trips of either loop say nothing of the one that they become. */
void forget_trips(class loop *loop)
{
    free_numbers_of_iterations_estimates(loop);
    loop->any_upper_bound = loop->any_likely_upper_bound = loop->any_estimate = false;
    loop->nb_iterations = NULL_TREE;
    loop->latch = nullptr;
    loop->safelen = 0;
}

} // namespace

edge inner_latch_from(basic_block head)
{
    if (!condition_of(head) || EDGE_COUNT(head->succs) != 2)
        return nullptr;
    edge ends[2] = {arm_from(EDGE_SUCC(head, 0)).exit, arm_from(EDGE_SUCC(head, 1)).exit};
    for (int side = 0; side < 2; side++) {
        basic_block inner = ends[side]->dest, outer = ends[!side]->dest;
        if (head->loop_father->header == inner && way_in_from(outer, inner) &&
            ends[side]->src != ends[!side]->src)
            return ends[side];
    }
    return nullptr;
}

void unnest(edge inner_latch)
{
    basic_block inner = inner_latch->dest, outer = loop_outer(inner->loop_father)->header;
    edge way_in = way_in_from(outer, inner);

    std::vector<gphi *> originals;
    for (gphi_iterator at = gsi_start_phis(outer); !gsi_end_p(at); gsi_next(&at))
        originals.push_back(at.phi());

    std::vector<std::pair<gphi *, tree>> round_inner;
    /* Each inner PHI gets a twin there, to carry its value. */
    for (gphi_iterator at = gsi_start_phis(inner); !gsi_end_p(at); gsi_next(&at)) {
        tree result = gimple_phi_result(at.phi());
        if (virtual_operand_p(result))
            continue;
        gphi *twin = create_phi_node(copy_ssa_name(result), outer);
        for (edge in : outer->preds)
            add_phi_arg(twin, seen_from(in, PHI_ARG_DEF_FROM_EDGE(at.phi(), way_in)), in,
                        UNKNOWN_LOCATION);
        round_inner.emplace_back(twin, PHI_ARG_DEF_FROM_EDGE(at.phi(), inner_latch));
        SET_PHI_ARG_DEF(at.phi(), way_in->dest_idx, gimple_phi_result(twin));
    }

    /* Going round the inner loop left the outer PHIs as they were; most are now unused. */
    for (gphi *phi : originals) {
        gphi_iterator at = gsi_for_phi(phi);
        if (has_zero_uses(gimple_phi_result(phi)))
            remove_phi_node(&at, true);
        else
            round_inner.emplace_back(phi, gimple_phi_result(phi));
    }

    forget_trips(inner->loop_father);
    forget_trips(outer->loop_father);
    outer->count += inner_latch->count();
    for (basic_block block : arm_from(single_succ_edge(outer)).blocks)
        block->count = outer->count;
    edge moved = redirect_edge_and_branch(inner_latch, outer);
    redirect_edge_var_map_clear(moved);
    for (auto &[phi, value] : round_inner)
        add_phi_arg(phi, value, moved, UNKNOWN_LOCATION);
}

} // namespace pgolens
