#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* Generous, since inlining and optimisation have yet to shrink the arms. */
constexpr size_t most_blocks = 10;
constexpr int most_statements = 48;

/* How many statements back from a condition its load may be. */
constexpr size_t most_steps_to_load = 8;

/* One of an array or through a pointer: a plain variable is always in the cache. */
bool is_wandering_load(gimple *statement)
{
    if (!gimple_assign_load_p(statement))
        return false;
    tree memory = gimple_assign_rhs1(statement), base = get_base_address(memory);
    return has_address(memory) && (!DECL_P(base) || (is_global_var(base) && base != memory));
}

bool may_vanish(const gcall *call)
{
    if (gimple_call_internal_p(call) || gimple_call_flags(call) & ECF_CONST)
        return true;
    tree callee = gimple_call_fndecl(call);
    return callee && (fndecl_built_in_p(callee) || DECL_DECLARED_INLINE_P(callee));
}

/* Whether BLOCK could be part of an arm that has STATEMENTS_LEFT to spend. */
bool fits_in_arm(basic_block block, int &statements_left)
{
    if (block->index < NUM_FIXED_BLOCKS || EDGE_COUNT(block->succs) > 2)
        return false;
    for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
        gcall *call = dyn_cast<gcall *>(gsi_stmt(at));
        if (--statements_left < 0 || (call && !may_vanish(call)))
            return false;
    }
    return true;
}

/* The blocks that a short arm starting with WAY can reach, without going round a loop. */
std::vector<basic_block> reach(edge way)
{
    std::vector<basic_block> reached = {way->dest};
    int statements_left = most_statements;
    for (size_t next = 0; next < reached.size() && next < most_blocks; next++) {
        basic_block block = reached[next];
        /* A header that only merges values is a second latch of the loop within it. */
        bool starts_trip = block->loop_father->header == block && !has_no_statements(block);
        if (block == way->src || starts_trip || !fits_in_arm(block, statements_left))
            continue;
        for (edge out : block->succs)
            if (!(out->flags & (EDGE_COMPLEX | EDGE_FAKE)) &&
                std::find(reached.begin(), reached.end(), out->dest) == reached.end())
                reached.push_back(out->dest);
    }
    return reached;
}

} // namespace

bool is_indirect_call(const gimple *statement)
{
    return is_gimple_call(statement) && !gimple_call_internal_p(statement) &&
           !gimple_call_fndecl(statement);
}

gcond *condition_of(basic_block block)
{
    if (block->index < NUM_FIXED_BLOCKS)
        return nullptr;
    gimple_stmt_iterator last = gsi_last_bb(block);
    return gsi_end_p(last) ? nullptr : dyn_cast<gcond *>(gsi_stmt(last));
}

std::vector<site> sites_of_function()
{
    std::vector<site> sites;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            auto index = static_cast<uint32_t>(block->index);
            if (is_a<gcond *>(gsi_stmt(at)))
                sites.push_back({gsi_stmt(at), index, PGOLENS_PROBE_BRANCH});
            else if (is_indirect_call(gsi_stmt(at)))
                sites.push_back({gsi_stmt(at), index, PGOLENS_PROBE_CALL});
        }
    return sites;
}

bool has_address(tree memory)
{
    for (tree part = memory; handled_component_p(part); part = TREE_OPERAND(part, 0))
        if (TREE_CODE(part) != ARRAY_REF &&
            (TREE_CODE(part) != COMPONENT_REF || DECL_BIT_FIELD(TREE_OPERAND(part, 1))))
            return false;
    tree base = get_base_address(memory);
    if (!base || reverse_storage_order_for_component_p(memory) ||
        !ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(base))))
        return false;
    if (TREE_CODE(base) != MEM_REF && TREE_CODE(base) != TARGET_MEM_REF)
        return VAR_P(base) && !DECL_HARD_REGISTER(base);
    tree pointer = TREE_OPERAND(base, 0);
    return !(TREE_CODE(base) == MEM_REF && REF_REVERSE_STORAGE_ORDER(base)) &&
           !(TREE_CODE(pointer) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(pointer));
}

gimple *load_behind(gcond *condition)
{
    std::vector<gimple *> pending = {condition};
    for (size_t next = 0; next < pending.size() && next < most_steps_to_load; next++) {
        gimple *statement = pending[next];
        if (is_wandering_load(statement))
            return statement;
        ssa_op_iter operands;
        tree operand = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND (operand, statement, operands, SSA_OP_USE) {
            gimple *definition = SSA_NAME_DEF_STMT(operand);
            if (is_gimple_assign(definition) &&
                gimple_bb(definition)->loop_father == gimple_bb(condition)->loop_father)
                pending.push_back(definition);
        }
    }
    return nullptr;
}

bool rejoins_soon(gcond *condition)
{
    basic_block block = gimple_bb(condition);
    std::vector<basic_block> one = reach(EDGE_SUCC(block, 0)), other = reach(EDGE_SUCC(block, 1));
    return std::find_first_of(one.begin(), one.end(), other.begin(), other.end()) != one.end();
}

} // namespace pgolens
