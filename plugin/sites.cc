#include "sites.h"

namespace pgolens
{
namespace
{

/* Generous, since inlining and optimisation have yet to shrink the arms. */
constexpr size_t most_blocks = 10;
constexpr int most_statements = 48;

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
        bool starts_trip = block->loop_father->header == block && !empty_block_p(block);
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

bool rejoins_soon(gcond *condition)
{
    basic_block block = gimple_bb(condition);
    std::vector<basic_block> one = reach(EDGE_SUCC(block, 0)), other = reach(EDGE_SUCC(block, 1));
    return std::find_first_of(one.begin(), one.end(), other.begin(), other.end()) != one.end();
}

} // namespace pgolens
