/* What -fprofile-reproducible= rules out. */
#ifndef PGOLENS_PLUGIN_GCC_REPRODUCIBLE_H
#define PGOLENS_PLUGIN_GCC_REPRODUCIBLE_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Contexts are then neither recorded nor read: a profile keeps those that came first. */
inline bool must_not_depend_on_order_of_runs()
{
    return flag_profile_reproducible != PROFILE_REPRODUCIBILITY_SERIAL;
}

/* Nor, then, are probes: what they sample depends on how threads take turns. */
inline bool must_not_depend_on_threads()
{
    return flag_profile_reproducible == PROFILE_REPRODUCIBILITY_MULTITHREADED;
}

/* A histogram that has overflowed holds what came first or last.  Its COUNTERS are a total, which
   is negative once a merge has dropped a value, a length, and pairs of value and count. */
inline bool is_ruled_out(histogram_value histogram)
{
    const gcov_type *counters = histogram->hvalue.counters;
    uint64_t covered = 0;
    for (unsigned i = 3; i < histogram->n_counters; i += 2)
        covered += counters[i];
    return (must_not_depend_on_order_of_runs() && counters[0] < 0) ||
           (must_not_depend_on_threads() && covered != absu_hwi(counters[0]));
}

} // namespace pgolens

#endif
