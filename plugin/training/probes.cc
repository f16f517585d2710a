#include "plugin/training/probes.h"

#include "plugin/gcc/partly_set.h"
#include "plugin/gcc/reproducible.h"
#include "plugin/runtime/module.h"
#include "plugin/runtime/sampler.h"
#include "plugin/training/libgcov_calls.h"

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

/* Where GCC's counters are atomic ours must not be a data race either, though it may lose counts. */
bool is_shared_between_threads()
{
    return flag_profile_update == PROFILE_UPDATE_ATOMIC;
}

tree relaxed()
{
    return build_int_cst(integer_type_node, MEMMODEL_RELAXED);
}

tree load(gimple_seq *code, tree place)
{
    tree loaded = make_ssa_name(is_shared_between_threads() ? uint32_type_node : TREE_TYPE(place));
    gimple *statement = nullptr;
    if (is_shared_between_threads()) {
        statement = gimple_build_call(builtin_decl_explicit(BUILT_IN_ATOMIC_LOAD_4), 2,
                                      build_fold_addr_expr(place), relaxed());
        gimple_call_set_lhs(statement, loaded);
        gimple_call_set_nothrow(as_a<gcall *>(statement), true);
    } else {
        statement = gimple_build_assign(loaded, place);
    }
    gimple_seq_add_stmt(code, statement);
    return gimple_convert(code, uint32_type_node, loaded);
}

void store(gimple_seq *code, tree place, tree number)
{
    if (is_shared_between_threads()) {
        gcall *call = gimple_build_call(builtin_decl_explicit(BUILT_IN_ATOMIC_STORE_4), 3,
                                        build_fold_addr_expr(place), number, relaxed());
        gimple_call_set_nothrow(call, true);
        gimple_seq_add_stmt(code, call);
    } else {
        tree converted = gimple_convert(code, TREE_TYPE(place), number);
        gimple_seq_add_stmt(code, gimple_build_assign(place, converted));
    }
}

/* Counts site NUMBER before STATEMENT, and returns the empty block that runs if it passes the gate. */
basic_block count_before(gimple *statement, size_t number)
{
    gimple_seq code = nullptr;
    tree gate = gimple_convert(&code, intSI_type_node, load(&code, runtime::gate_of_unit()));
    tree count = load(&code, runtime::count_of_site(number));
    count =
        gimple_build(&code, PLUS_EXPR, uint32_type_node, count, build_one_cst(uint32_type_node));
    gcond *passes = gimple_build_cond(GT_EXPR, gimple_convert(&code, intSI_type_node, count), gate,
                                      NULL_TREE, NULL_TREE);
    store(&code, runtime::count_of_site(number), count);
    gimple *last = gimple_seq_last_stmt(code);
    gimple_stmt_iterator at = gsi_for_stmt(statement);
    gsi_insert_seq_before(&at, code, GSI_SAME_STMT);
    return insert_cond_bb(gimple_bb(last), last, passes, profile_probability::very_unlikely());
}

void insert_probe(const site &probed, size_t number)
{
    tree which = build_int_cstu(uint32_type_node,
                                runtime::site_argument(number, probed.kind == PGOLENS_PROBE_CALL));
    gcall *call = gimple_build_call(
        runtime::probe_function(), 4, build_fold_addr_expr(runtime::unit_variable()), which,
        build_zero_cst(pointer_sized_int_node), address_read_by(probed));
    gimple_stmt_iterator at = gsi_start_bb(count_before(probed.statement, number));
    gsi_insert_after(&at, call, GSI_NEW_STMT);
    gimple_call_set_arg(call, 2, as_word(outcome_of(probed), call));
    update_stmt(call);
}

/* GCC warns of that unless it can thread the branches that rule it out, which a probe may hinder. */
bool may_seem_to_return_a_local()
{
    if (!POINTER_TYPE_P(TREE_TYPE(TREE_TYPE(cfun->decl))))
        return false;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
            for (unsigned i = 0; i < gimple_phi_num_args(at.phi()); i++) {
                tree value = gimple_phi_arg_def(at.phi(), i);
                if (TREE_CODE(value) == ADDR_EXPR &&
                    auto_var_p(get_base_address(TREE_OPERAND(value, 0))))
                    return true;
            }
    return false;
}

} // namespace

bool can_be_probed()
{
    return optimize && tolerates_calls() && !must_not_depend_on_threads() &&
           !may_seem_to_return_a_local();
}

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

void insert_probes(const std::vector<site> &sites, size_t first)
{
    if (sites.empty())
        return;
    free_dominance_info(CDI_DOMINATORS);
    for (const site &each : sites)
        insert_probe(each, first++);
    trust_partly_set_variables();
}

} // namespace pgolens
