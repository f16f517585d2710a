/* Does for cfun what GCC does with the counters that it reads, for counts that it did not read.

   GCC offers no way into its table of counters but a .gcda, and none to choose them once it has
   shown what arcs it wants.  So it finds nothing, and we step in before it looks at the result. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_GIVE_COUNTS_H
#define PGOLENS_PLUGIN_FEEDBACK_GIVE_COUNTS_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/stale/fit.h"
}

namespace pgolens
{

/* Call these two at `reading_ends`.  This gives GCC's guessed frequency for each of cfun's arcs. */
std::vector<double> guessed_arc_frequencies();

void give_counts(const pgolens_fit &fit, const pgolens_gcda_function &counters);

} // namespace pgolens

#endif
