#include "plugin/layout/recount.h"

#include "plugin/explain/decisions.h"
#include "plugin/selects/hammock.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

extern "C" {
#include "lib/layout/recount.h"
}

namespace pgolens
{
namespace
{

unsigned recount()
{
    const plan *in_force = plan_of(current_function_decl);
    if (!in_force || !in_force->asked.layout || profile_status_for_fn(cfun) != PROFILE_READ)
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
        "layout", "recounted",
        "GCC's passes left counts that are far from what flows into their blocks", largest);
    made.figures = {{"blocks", mended}};
    return 0;
}

} // namespace

void add_recount_passes()
{
    /* After switch lowering, before the tracer; and again after the last threading. */
    add_gimple_pass("pgolens-recount", before("slsr"), recount);
    add_gimple_pass("pgolens-late-recount", before("optimized"), recount);
}

} // namespace pgolens
