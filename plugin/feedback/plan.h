/* What one unit's passes go by: its arguments, and its cutoffs as counts. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_PLAN_H
#define PGOLENS_PLUGIN_FEEDBACK_PLAN_H

#include "plugin/arguments.h"

namespace pgolens
{

struct plan {
    uint64_t unit = 0; /* the key of its profile */

    /* The least count within each cutoff. */
    uint64_t hot_count = PGOLENS_NO_COUNT;
    uint64_t icp_count = PGOLENS_NO_COUNT;
    uint64_t select_count = PGOLENS_NO_COUNT;
    uint64_t inline_count = PGOLENS_NO_COUNT;

    uint64_t median_count = PGOLENS_NO_COUNT;
    uint64_t trim_count = 0;
    uint64_t cold_below = 0;
    uint64_t count_scale = 1; /* GCC's counts for each execution or sample */
    settings asked;
};

/* Makes the unit's plan from THRESHOLD, which gives the least count within a percentile, moves
   GCC's hot threshold, and says both in the dump.  Call it before GCC reads the counts. */
void make_plan(uint64_t unit, const std::function<uint64_t(pgolens_percent)> &threshold,
               uint64_t count_scale = 1);

/* Under -flto, attaches the plan to each function, for lto1. */
void attach_plan();

/* The plan of the unit that FUNCTION was compiled in; null if that had no plugin or no profile. */
const plan *plan_of(tree function);

/* Sends cfun to .text.unlikely if it ran, but no block of it reached the cold threshold. */
void mark_if_cold();

void add_hotness_passes();

} // namespace pgolens

#endif
