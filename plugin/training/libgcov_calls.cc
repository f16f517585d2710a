#include "plugin/training/libgcov_calls.h"

#include "plugin/gcc/passes.h"
#include "plugin/runtime/module.h"

namespace pgolens
{
namespace
{

/* GCC sends the exec functions that it knows as built in, and no others, through libgcov. */
bool writes_profile(tree callee)
{
    for (built_in_function exec : {BUILT_IN_EXECL, BUILT_IN_EXECLE, BUILT_IN_EXECLP, BUILT_IN_EXECV,
                                   BUILT_IN_EXECVE, BUILT_IN_EXECVP})
        if (fndecl_built_in_p(callee, exec))
            return true;
    return DECL_EXTERNAL(callee) && DECL_NAME(callee) && id_equal(DECL_NAME(callee), "__gcov_dump");
}

void call_before(gimple *statement, tree function)
{
    gimple_stmt_iterator at = gsi_for_stmt(statement);
    gcall *call = gimple_build_call(function, 0);
    gimple_set_location(call, gimple_location(statement));
    gsi_insert_before(&at, call, GSI_SAME_STMT);
}

} // namespace

bool tolerates_calls()
{
    for (tree variable : cfun->local_decls)
        if (VAR_P(variable) && DECL_HARD_REGISTER(variable))
            return false;
    return !lookup_attribute("naked", DECL_ATTRIBUTES(cfun->decl));
}

void publish_before_dumps()
{
    std::vector<std::pair<cgraph_node *, std::vector<gcall *>>> callers;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node) {
        std::vector<gcall *> dumps;
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
            if (call->call_stmt && writes_profile(call->callee->decl))
                dumps.push_back(call->call_stmt);
        if (!dumps.empty())
            callers.emplace_back(node, dumps);
    }
    for (const auto &[caller, dumps] : callers) {
        inside_function inside(caller);
        for (gcall *dump : dumps)
            call_before(dump, runtime::publish_all_function());
        finish_instrumenting();
    }
}

/* GCC notes the order of first calls in a block that runs only while that counter is zero.  Where a
   function can be called from outside, it has a call to libgcov nearby, so ours costs nothing. */
bool refresh_on_first_call()
{
    if (cgraph_node::get(cfun->decl)->only_called_directly_p())
        return false;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (counter_written_by(gsi_stmt(at), GCOV_TIME_PROFILER) == 0) {
                call_before(gsi_stmt(at), runtime::refresh_function());
                return true;
            }
    return false;
}

void finish_instrumenting()
{
    free_dominance_info(CDI_DOMINATORS);
    mark_virtual_operands_for_renaming(cfun);
    update_ssa(TODO_update_ssa);
    free_dominance_info(CDI_DOMINATORS);
    cgraph_edge::rebuild_edges();
}

HOST_WIDE_INT counter_written_by(gimple *statement, unsigned kind)
{
    constexpr HOST_WIDE_INT counter_size = sizeof(int64_t);
    tree place = NULL_TREE;
    if (gimple_store_p(statement) && is_gimple_assign(statement))
        place = gimple_assign_lhs(statement);
    else if (is_gimple_call(statement) && gimple_call_num_args(statement) == 3 &&
             TREE_CODE(gimple_call_arg(statement, 0)) == ADDR_EXPR)
        place = TREE_OPERAND(gimple_call_arg(statement, 0), 0);
    poly_int64 offset = 0;
    tree base = place ? get_addr_base_and_unit_offset(place, &offset) : NULL_TREE;
    if (!base || !VAR_P(base) || !DECL_NAME(base))
        return -1;
    std::string prefix = "__gcov" + std::to_string(kind);
    if (strncmp(IDENTIFIER_POINTER(DECL_NAME(base)), prefix.c_str(), prefix.size()) != 0 ||
        offset.to_constant() % counter_size != 0)
        return -1;
    return offset.to_constant() / counter_size;
}

} // namespace pgolens
