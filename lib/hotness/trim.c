#include "lib/hotness/trim.h"

/* The blocks of one loop differ in count by up to about this factor. */
enum { SPREAD_WITHIN_LOOP = 4 };

uint64_t pgolens_trim_count(const struct pgolens_trim_thresholds *thresholds)
{
    /* Beside one long loop, a percentile says nothing about the rest of the program. */
    bool one_loop_dominates = thresholds->bulk >= thresholds->largest / SPREAD_WITHIN_LOOP;
    return one_loop_dominates ? 0 : thresholds->cutoff;
}
