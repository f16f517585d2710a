#include "plugin/selects/test_pair.h"

#include "plugin/selects/barrier.h"
#include "plugin/selects/stand_ins.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* Follows ENTRY through blocks that do nothing. */
arm empty_arm_from(edge entry)
{
    arm found = {entry, entry, {}};
    for (basic_block block : arm_from(entry).blocks) {
        if (!empty_block_p(block))
            break;
        found.blocks.push_back(block);
        found.exit = single_succ_edge(block);
    }
    return found;
}

bool lead_to_the_same(edge one, edge other)
{
    if (one->dest != other->dest)
        return false;
    for (gphi_iterator at = gsi_start_phis(one->dest); !gsi_end_p(at); gsi_next(&at))
        if (!virtual_operand_p(gimple_phi_result(at.phi())) &&
            !operand_equal_for_phi_arg_p(PHI_ARG_DEF_FROM_EDGE(at.phi(), one),
                                         PHI_ARG_DEF_FROM_EDGE(at.phi(), other)))
            return false;
    return true;
}

bool writes_memory(basic_block block)
{
    for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
        if (gimple_vdef(gsi_stmt(at)))
            return true;
    return false;
}

} // namespace

bool find_test_pair(basic_block head, int side, test_pair &found)
{
    gcond *first = condition_of(head);
    if (!first || EDGE_COUNT(head->succs) != 2)
        return false;
    edge ways[2] = {};
    extract_true_false_edges_from_block(head, &ways[0], &ways[1]);
    basic_block block = ways[side]->dest;
    gcond *second = condition_of(block);
    if (!second || block == head || !single_pred_p(block) || EDGE_COUNT(block->succs) != 2 ||
        block->loop_father != head->loop_father)
        return false;
    arm first_failed = empty_arm_from(ways[!side]);
    for (unsigned i = 0; i < 2; i++) {
        arm second_failed = empty_arm_from(EDGE_SUCC(block, i));
        if (!lead_to_the_same(first_failed.exit, second_failed.exit) || writes_memory(block))
            continue;
        found = {{first, head, first_failed.exit->dest, {}, {}},
                 side,
                 second,
                 EDGE_SUCC(block, !i),
                 second_failed};
        found.first.arms[side] = {ways[side], second_failed.exit, {block}};
        found.first.arms[!side] = first_failed;
        return true;
    }
    return false;
}

bool find_hammock_after_joining(const test_pair &pair, hammock &found)
{
    arm failed = pair.first.arms[!pair.side], passed = arm_from(pair.passed);
    basic_block shared = pair.first.join;
    if (shared != passed.exit->dest) {
        if (EDGE_COUNT(shared->preds) != 2 || !single_succ_p(shared))
            return false;
        arm rest = arm_from(single_succ_edge(shared));
        failed.blocks.push_back(shared);
        failed.blocks.insert(failed.blocks.end(), rest.blocks.begin(), rest.blocks.end());
        failed.exit = rest.exit;
    }
    found = pair.first;
    found.arms[pair.side] = passed;
    found.arms[!pair.side] = failed;
    return find_choices(found);
}

speculation speculate_second_test(const test_pair &pair, unset_values &unset)
{
    std::vector<gimple *> arms[2];
    arms[pair.side] = statements_of(pair.first.arms[pair.side]);
    if (arms[pair.side].back() == pair.second)
        arms[pair.side].back() = as_value(pair.second);
    return speculate(pair.first, arms, unset);
}

void join_tests(const test_pair &pair, const speculation &second_test)
{
    gcond *first = pair.first.condition;
    location_t location = location_of(first);
    tree flag = hoist_arms(pair.first, second_test, location);
    tree outcome = gimple_assign_lhs(second_test.steps.back().statement);

    gimple_seq statements = nullptr;
    auto passes = [&](tree result, bool when) {
        tree type = boolean_type_node;
        tree value = when ? result : make_ssa_name(type);
        if (!when)
            gimple_seq_add_stmt(
                &statements, gimple_build_assign(value, BIT_XOR_EXPR, result, boolean_true_node));
        tree byte = make_ssa_name(unsigned_char_type_node);
        gimple_seq_add_stmt(&statements, gimple_build_assign(byte, NOP_EXPR, value));
        return byte;
    };
    tree passes_first = passes(flag, pair.side == 0);
    tree passes_second = passes(outcome, pair.passed->flags & EDGE_TRUE_VALUE);
    tree both = make_ssa_name(unsigned_char_type_node), hidden = copy_ssa_name(both);
    gimple_seq_add_stmt(&statements,
                        gimple_build_assign(both, BIT_AND_EXPR, passes_first, passes_second));
    /* Expansion would make two jumps of a conjunction that it can see. */
    gimple_seq_add_stmt(&statements, build_barrier(hidden, both));
    gimple_seq_set_location(statements, location);
    gimple_stmt_iterator at = gsi_for_stmt(first);
    gsi_insert_seq_before(&at, statements, GSI_SAME_STMT);
    gimple_cond_set_condition(first, pair.side == 0 ? NE_EXPR : EQ_EXPR, hidden,
                              build_zero_cst(unsigned_char_type_node));
    update_stmt(first);

    const arm &on = pair.first.arms[pair.side], &failed = pair.first.arms[!pair.side];
    on.entry->probability *= pair.passed->probability;
    on.entry->dest->count = on.entry->count();
    failed.entry->probability = on.entry->probability.invert();
    for (basic_block block : failed.blocks)
        block->count = failed.entry->count();

    at = gsi_for_stmt(pair.second);
    gsi_remove(&at, true);
    remove_arm(pair.second_failed);
    make_unconditional(pair.passed);
}

} // namespace pgolens
