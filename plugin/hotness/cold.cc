#include "plugin/feedback/plan.h"

#include "plugin/hotness/cold.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

bool is_cold()
{
    const plan *in_force = plan_for_counts();
    if (!in_force || !ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa().nonzero_p() ||
        lookup_attribute("hot", DECL_ATTRIBUTES(current_function_decl)))
        return false;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        profile_count count = block->count.ipa();
        if (!count.initialized_p() || maybe_hot_bb_p(cfun, block) ||
            static_cast<uint64_t>(count.to_gcov_type()) >= in_force->cold_below)
            return false;
    }
    return true;
}

} // namespace

unsigned settle_coldness()
{
    if (!is_cold())
        return 0;
    cgraph_node::get(current_function_decl)->frequency = NODE_FREQUENCY_UNLIKELY_EXECUTED;
    if (lookup_attribute("cold", DECL_ATTRIBUTES(current_function_decl)))
        return 0;
    uint64_t busiest = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        busiest = std::max(busiest, count_of(block));
    record_for_function(PGOLENS_KIND_LAYOUT, PGOLENS_ACTION_COLD,
                        "it ran, but no block of it is within the cold cutoff", busiest);
    return 0;
}

} // namespace pgolens
