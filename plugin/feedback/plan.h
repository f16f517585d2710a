/* What one unit's passes go by: its arguments, and its cutoffs as counts. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_PLAN_H
#define PGOLENS_PLUGIN_FEEDBACK_PLAN_H

#include "plugin/arguments.h"

extern "C" {
#include "lib/feedback/plan.h"
}

namespace pgolens
{

using plan = pgolens_plan;

/* Makes the unit's plan from THRESHOLD, which gives the least count within a percentile, moves
   GCC's hot threshold, and says both in the dump.  Call it before GCC reads the counts. */
void make_plan(uint64_t unit, const std::function<uint64_t(pgolens_percent)> &threshold,
               uint64_t count_scale = 1);

/* Under -flto, attaches the plan to each function, for lto1. */
void attach_plan();

/* The plan of the unit that FUNCTION was compiled in; null if that had no plugin or no profile,
   or if FUNCTION is skipped. */
const plan *plan_of(tree function);

/* That of cfun, if it also has measured counts; else null. */
const plan *plan_for_counts();

} // namespace pgolens

#endif
