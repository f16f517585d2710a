#include "plugin/layout/scope.h"

#include "plugin/gcc/places.h"

namespace pgolens
{

const plan *plan_allowing(bool settings::*decision)
{
    const plan *in_force = plan_for_counts();
    return in_force && pgolens_may_change_layout(&in_force->asked) && in_force->asked.*decision
               ? in_force
               : nullptr;
}

const plan *plan_for_layout(bool settings::*decision)
{
    return optimize >= 2 && optimize_function_for_speed_p(cfun) ? plan_allowing(decision) : nullptr;
}

uint64_t largest_hot_count()
{
    uint64_t largest = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (maybe_hot_bb_p(cfun, block))
            largest = std::max(largest, count_of(block));
    return largest;
}

} // namespace pgolens
