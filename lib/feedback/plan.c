#include "lib/feedback/plan.h"

#include "lib/hotness/trim.h"
#include "pgolens/summary.h"

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t pgolens_hot_threshold(const struct pgolens_plan *plan, struct pgolens_gcc_threshold gcc)
{
    if (gcc.set_by_user || plan->asked.hot_threshold == PGOLENS_HOT_LEAVE)
        return gcc.count;
    return plan->asked.hot_threshold == PGOLENS_HOT_REPLACE ? plan->hot_count
                                                            : lesser(gcc.count, plan->hot_count);
}

void pgolens_set_cutoffs(struct pgolens_plan *plan, struct pgolens_gcc_threshold gcc,
                         pgolens_least_count *least_count, const void *profile)
{
    const struct pgolens_settings *asked = &plan->asked;
    plan->hot_count = least_count("hot", asked->hot, profile);
    uint64_t cold_count = least_count("cold", asked->cold, profile);
    plan->icp_count = least_count("icp-cutoff", asked->icp_cutoff, profile);
    plan->select_count = least_count("select-cutoff", asked->select_cutoff, profile);
    plan->inline_count = least_count("inline-cutoff", asked->inline_cutoff, profile);
    plan->median_count = least_count(NULL, PGOLENS_PERCENT_ALL / 2, profile);
    struct pgolens_trim_thresholds trim = {
        .largest = least_count(NULL, 1, profile),
        .median = plan->median_count,
        .bulk = least_count(NULL, PGOLENS_BULK_PERCENT, profile),
        .cutoff = least_count("trim-cutoff", asked->trim_cutoff, profile),
        .cutoff_is_given = asked->trim_given};
    /* Whoever sets the hot threshold means it for every pass, unless they say otherwise. */
    bool threshold_is_ours = asked->hot_threshold == PGOLENS_HOT_ONLY_LOWER && !gcc.set_by_user;
    plan->trim_count = asked->trim_given || threshold_is_ours ? pgolens_trim_count(&trim) : 0;
    plan->cold_below =
        cold_count == PGOLENS_NO_COUNT ? 0 : lesser(cold_count, pgolens_hot_threshold(plan, gcc));
}

bool pgolens_is_hotter_plan(const struct pgolens_plan *one, const struct pgolens_plan *other)
{
    if (one->hot_count != other->hot_count)
        return one->hot_count < other->hot_count;
    return one->asked.hot_threshold < other->asked.hot_threshold;
}

bool pgolens_may_change_layout(const struct pgolens_settings *asked)
{
    return asked->layout && asked->hot_threshold != PGOLENS_HOT_LEAVE;
}
