#include "plugin/layout/recount.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"

extern "C" {
#include "lib/layout/recount.h"
}

namespace pgolens
{
namespace
{

/* Returns whether it mended BLOCK's count. */
bool follow_inflow(basic_block block)
{
    profile_count inflow = inflow_of(block);
    if (!inflow.ipa().initialized_p() || bb_has_abnormal_pred(block))
        return false;
    uint64_t flowing = inflow.ipa().to_gcov_type(), count = count_of(block);
    if (!pgolens_count_is_wrong(count, flowing, single_pred_p(block)) ||
        !maybe_hot_count_p(cfun, flowing > count ? inflow : block->count))
        return false;
    block->count = inflow;
    return true;
}

/* Returns whether it mended the probabilities of the jump table that ends BLOCK. */
bool follow_cases(basic_block block)
{
    gimple_stmt_iterator last = gsi_last_bb(block);
    if (gsi_end_p(last) || !is_a<gswitch *>(gsi_stmt(last)))
        return false;
    std::vector<pgolens_case> cases;
    for (edge out : block->succs)
        cases.push_back(
            {count_of(out->dest), !single_pred_p(out->dest), as_fraction(out->probability)});
    if (!pgolens_mend_cases(count_of(block), cases.data(), cases.size()))
        return false;
    constexpr gcov_type certain = 1 << 27;
    for (unsigned i = 0; i < cases.size(); i++)
        EDGE_SUCC(block, i)->probability =
            profile_probability::probability_in_gcov_type(
                std::llround(cases[i].probability * certain), certain)
                .adjusted();
    return true;
}

} // namespace

unsigned recount()
{
    if (!plan_allowing(&settings::recount))
        return 0;
    double blocks = 0, tables = 0;
    uint64_t largest = 0;
    std::vector<int> order = blocks_bottom_up();
    for (auto index = order.rbegin(); index != order.rend(); ++index) {
        basic_block block = BASIC_BLOCK_FOR_FN(cfun, *index);
        uint64_t before = count_of(block);
        bool recounted = follow_inflow(block), reweighed = follow_cases(block);
        blocks += recounted;
        tables += reweighed;
        if (recounted || reweighed)
            largest = std::max({largest, before, count_of(block)});
    }
    if (blocks + tables > 0)
        record_for_function(
            PGOLENS_KIND_LAYOUT, PGOLENS_ACTION_RECOUNTED,
            "GCC's passes left counts that disagree with the edges into their blocks", largest)
            .figures = {{"blocks", blocks}, {"jump_tables", tables}};
    return 0;
}

} // namespace pgolens
