/* After GCC's inliner: inlines hot calls that it refused only for their size, or as cold.
   Under -flto this runs in lto1, which sees the call graph but no statements. */
#ifndef PGOLENS_PLUGIN_INLINING_LIFT_H
#define PGOLENS_PLUGIN_INLINING_LIFT_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

/* Admits CALL by a cutoff of its own: returns the least count within that, or PGOLENS_NO_COUNT.
   call->caller->decl is the function that the call was written in, and IN_FORCE is its plan. */
using inline_cutoff = uint64_t (*)(cgraph_edge *call, const plan &in_force);

/* Calls within `inline-cutoff` are candidates anyway. */
void add_inline_cutoff(inline_cutoff cutoff);

/* Is called when all inlining has been decided. */
void after_inlining(void (*listener)());

void add_inline_pass();

} // namespace pgolens

#endif
