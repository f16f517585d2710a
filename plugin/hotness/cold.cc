#include "plugin/feedback/plan.h"

#include "plugin/hotness/cold.h"

namespace pgolens
{

void mark_if_cold()
{
    const plan *in_force = plan_for_counts();
    if (!in_force || !ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa().nonzero_p() ||
        lookup_attribute("hot", DECL_ATTRIBUTES(current_function_decl)))
        return;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        profile_count count = block->count.ipa();
        if (!count.initialized_p() || maybe_hot_bb_p(cfun, block) ||
            static_cast<uint64_t>(count.to_gcov_type()) >= in_force->cold_below)
            return;
    }
    cgraph_node::get(current_function_decl)->frequency = NODE_FREQUENCY_UNLIKELY_EXECUTED;
}

unsigned settle_coldness()
{
    mark_if_cold();
    return 0;
}

} // namespace pgolens
