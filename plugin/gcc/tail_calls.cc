#include "plugin/gcc/tail_calls.h"

namespace pgolens
{
namespace
{

/* Jump threading copies no path of more blocks than this. */
constexpr size_t most_threaded_blocks = 32;

/* BLOCK's last call or store, or null. */
gimple *last_effect_in(basic_block block)
{
    for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at)) {
        gimple *statement = gsi_stmt(at);
        if ((is_gimple_call(statement) && !gimple_call_internal_p(statement)) ||
            (gimple_vdef(statement) && !gimple_clobber_p(statement)))
            return statement;
    }
    return nullptr;
}

bool returns_quietly_after(basic_block block)
{
    for (edge out : block->succs)
        if (leads_quietly_to_return(out->dest))
            return true;
    return false;
}

} // namespace

bool leads_quietly_to_return(basic_block start)
{
    std::vector<basic_block> reached = {start};
    for (size_t next = 0; next < reached.size() && next < most_threaded_blocks; next++) {
        if (reached[next]->index == EXIT_BLOCK)
            return true;
        if (!last_effect_in(reached[next]))
            for (edge out : reached[next]->succs)
                if (!std::count(reached.begin(), reached.end(), out->dest))
                    reached.push_back(out->dest);
    }
    return false;
}

bool comes_quietly_from_call(basic_block head)
{
    std::vector<std::pair<basic_block, bool>> reached = {{head, false}};
    for (size_t next = 0; next < reached.size() && next < most_threaded_blocks; next++) {
        auto [block, has_met] = reached[next];
        gimple *effect = block->index == ENTRY_BLOCK ? nullptr : last_effect_in(block);
        if (effect && has_met && is_gimple_call(effect))
            return true;
        if (!effect)
            for (edge in : block->preds) {
                std::pair<basic_block, bool> way = {in->src, has_met || !single_pred_p(block)};
                if (!std::count(reached.begin(), reached.end(), way))
                    reached.push_back(way);
            }
    }
    return false;
}

bool is_last_effect(gimple *call)
{
    return last_effect_in(gimple_bb(call)) == call && returns_quietly_after(gimple_bb(call));
}

bool may_end_in_call()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (gimple *effect = last_effect_in(block);
            effect && is_gimple_call(effect) && returns_quietly_after(block))
            return true;
    return false;
}

bool has_local_in_memory()
{
    for (tree variable : cfun->local_decls)
        if (auto_var_p(variable) && TREE_ADDRESSABLE(variable))
            return true;
    return false;
}

} // namespace pgolens
