/* Where GCC may make code larger to make it faster. */
#ifndef PGOLENS_HOTNESS_TRIM_H
#define PGOLENS_HOTNESS_TRIM_H

#include <stdbool.h>

#include "pgolens/percent.h"

/* If the counts up to here are all alike, they are those of one loop. */
enum { PGOLENS_BULK_PERCENT = 900000 };

/* Each is the least count within a percentile. */
struct pgolens_trim_thresholds {
    uint64_t largest, median, bulk, cutoff;
    bool cutoff_is_given; /* by the user */
};

/* Blocks with a lower count are not copied, unrolled or inlined into.  0 trims nothing. */
uint64_t pgolens_trim_count(const struct pgolens_trim_thresholds *thresholds);

#endif
