/* Fits the profile to the sources as they are now, wherever they lie.

   GCC reads a function's counters itself if they are in the unit's .gcda and the function is just
   as it was.  We give all others their counts, or none, as stale= says. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_FITTING_H
#define PGOLENS_PLUGIN_FEEDBACK_FITTING_H

#include "plugin/gcc/profile_pass.h"
#include "plugin/library.h"

namespace pgolens
{

profile_observer *fitting_observer();

/* Adds to DUMPED, whose state is set, how NODE's counts were fitted. */
void explain_fit(cgraph_node *node, pgolens_dump_function &dumped);

} // namespace pgolens

#endif
