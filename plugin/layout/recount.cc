#include "plugin/layout/recount.h"

#include "plugin/explain/decisions.h"
#include "plugin/selects/hammock.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

extern "C" {
#include "lib/layout/recount.h"
}

namespace pgolens
{

unsigned recount()
{
    const plan *in_force = plan_for_counts();
    if (!in_force || !pgolens_may_change_layout(&in_force->asked) || !in_force->asked.recount)
        return 0;
    double mended = 0;
    uint64_t largest = 0;
    std::vector<int> order = blocks_bottom_up();
    for (auto index = order.rbegin(); index != order.rend(); ++index) {
        basic_block block = BASIC_BLOCK_FOR_FN(cfun, *index);
        profile_count inflow = profile_count::zero();
        for (edge in : block->preds)
            inflow += in->count();
        if (!inflow.ipa().initialized_p() || bb_has_abnormal_pred(block))
            continue;
        uint64_t flowing = inflow.ipa().to_gcov_type(), count = count_of(block);
        if (!pgolens_count_is_wrong(count, flowing, single_pred_p(block)) ||
            !maybe_hot_count_p(cfun, flowing > count ? inflow : block->count))
            continue;
        block->count = inflow;
        largest = std::max({largest, flowing, count});
        mended++;
    }
    if (mended == 0)
        return 0;
    decision &made = record_for_function(
        PGOLENS_KIND_LAYOUT, PGOLENS_ACTION_RECOUNTED,
        "GCC's passes left counts that are far from what flows into their blocks", largest);
    made.figures = {{"blocks", mended}};
    return 0;
}

} // namespace pgolens
