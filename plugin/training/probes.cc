/* Before each site:

       if (--countdown < 0)
           probe (its counters, its key, the outcome or target, the address its condition read);

   The runtime sets the thread's countdown so that it sees events in bursts. */
#include "plugin/training/probes.h"

#include "plugin/gcc/partly_set.h"
#include "plugin/training/runtime.h"

#include "runtime/training.h"

namespace pgolens
{
namespace
{

tree as_word(tree value, gimple *before)
{
    gimple_stmt_iterator at = gsi_for_stmt(before);
    return force_gimple_operand_gsi(&at, fold_convert(pointer_sized_int_node, value), true,
                                    NULL_TREE, true, GSI_SAME_STMT);
}

tree outcome_of(const site &probed)
{
    if (gcond *condition = dyn_cast<gcond *>(probed.statement))
        return build2(gimple_cond_code(condition), boolean_type_node, gimple_cond_lhs(condition),
                      gimple_cond_rhs(condition));
    tree callee = gimple_call_fn(probed.statement);
    return unshare_expr(TREE_CODE(callee) == OBJ_TYPE_REF ? OBJ_TYPE_REF_EXPR(callee) : callee);
}

/* Computed beside the load, where its operands are sure to be live. */
tree address_read_by(const site &probed)
{
    gcond *condition = dyn_cast<gcond *>(probed.statement);
    gimple *load = condition ? load_behind(condition) : nullptr;
    if (!load)
        return build_zero_cst(pointer_sized_int_node);
    tree reference = unshare_expr(gimple_assign_rhs1(load));
    mark_addressable(reference);
    return as_word(build_fold_addr_expr(reference), load);
}

/* Puts the countdown before STATEMENT, and returns the empty block that runs when it is out. */
basic_block count_down_before(gimple *statement)
{
    tree countdown = runtime_thread_variable(PGOLENS_SYMBOL_TEXT(countdown), integer_type_node);
    tree old_value = make_ssa_name(integer_type_node), new_value = make_ssa_name(integer_type_node);
    gimple_stmt_iterator at = gsi_for_stmt(statement);
    gsi_insert_before(&at, gimple_build_assign(old_value, countdown), GSI_SAME_STMT);
    gsi_insert_before(&at, gimple_build_assign(new_value, MINUS_EXPR, old_value, integer_one_node),
                      GSI_SAME_STMT);
    gimple *store = gimple_build_assign(countdown, new_value);
    gsi_insert_before(&at, store, GSI_SAME_STMT);
    gcond *is_out = gimple_build_cond(LT_EXPR, new_value, integer_zero_node, NULL_TREE, NULL_TREE);
    return insert_cond_bb(gimple_bb(store), store, is_out, profile_probability::very_unlikely());
}

uint32_t key_of(const site &probed)
{
    uint32_t key = pgolens_hash_number(cgraph_node::get(cfun->decl)->profile_id, probed.block);
    return (key & ~PGOLENS_KEY_FLAGS) | (probed.kind == PGOLENS_PROBE_CALL ? PGOLENS_KEY_CALL : 0) |
           (flag_profile_update == PROFILE_UPDATE_SINGLE ? 0 : PGOLENS_KEY_ATOMIC);
}

void insert_probe(const site &probed, tree counters, size_t number)
{
    emit_runtime("probe");
    tree word = pointer_sized_int_node;
    tree own_counters = build4(ARRAY_REF, get_gcov_type(), counters,
                               size_int(number * PGOLENS_PROBE_COUNTERS), NULL_TREE, NULL_TREE);
    tree probe = runtime_function(PGOLENS_SYMBOL_TEXT(probe), void_type_node,
                                  {ptr_type_node, uint32_type_node, word, word});
    tree address = address_read_by(probed);
    gcall *call = gimple_build_call(probe, 4, build_fold_addr_expr(own_counters),
                                    build_int_cstu(uint32_type_node, key_of(probed)),
                                    build_zero_cst(word), address);
    gimple_stmt_iterator at = gsi_start_bb(count_down_before(probed.statement));
    gsi_insert_after(&at, call, GSI_NEW_STMT);
    gimple_call_set_arg(call, 2, as_word(outcome_of(probed), call));
    update_stmt(call);
}

} // namespace

bool deserves_probe(const site &candidate)
{
    if (!gimple_bb(candidate.statement))
        return false;
    gcond *condition = dyn_cast<gcond *>(candidate.statement);
    if (!condition)
        return is_indirect_call(candidate.statement) &&
               !(gimple_call_flags(candidate.statement) & ECF_RETURNS_TWICE);
    return !VECTOR_TYPE_P(TREE_TYPE(gimple_cond_lhs(condition))) && rejoins_soon(condition);
}

void insert_probes(const std::vector<site> &sites, tree counters, size_t first)
{
    /* A program that dumps its profile itself may have reset it, and the maps with it. */
    bool publishes = has_runtime() && call_before_dumps(PGOLENS_SYMBOL_TEXT(publish));
    if (sites.empty() && !publishes)
        return;
    free_dominance_info(CDI_DOMINATORS);
    for (const site &each : sites)
        insert_probe(each, counters, first++);
    trust_partly_set_variables();
    mark_virtual_operands_for_renaming(cfun);
    update_ssa(TODO_update_ssa);
    free_dominance_info(CDI_DOMINATORS);
    cgraph_edge::rebuild_edges();
}

} // namespace pgolens
