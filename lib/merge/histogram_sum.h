/* The sum of many runs' histograms.  Every value is kept until the end, so that the result does not
   depend on the order of the runs. */
#ifndef PGOLENS_MERGE_HISTOGRAM_SUM_H
#define PGOLENS_MERGE_HISTOGRAM_SUM_H

#include "pgolens/gcda.h"

/* Starts as {0}. */
struct pgolens_histograms {
    struct pgolens_bytes sites, pairs;
    size_t folded_size; /* the pairs up to this byte are sorted, and no two are of one value */
};

/* SUM + COUNT × WEIGHT, or the nearest that a counter can hold. */
static inline int64_t pgolens_add_weighted(int64_t sum, int64_t count, uint64_t weight)
{
    __int128 result = sum + (__int128)count * weight;
    if (result > INT64_MAX)
        return INT64_MAX;
    return result < -INT64_MAX ? -INT64_MAX : (int64_t)result;
}

/* Makes COUNT empty sites, and gives the number of the first. */
size_t pgolens_histograms_reserve(struct pgolens_histograms *sum, uint32_t count);

/* Adds the sites in COUNTERS to those from FIRST on.  These two fail only when memory runs out. */
bool pgolens_histograms_add(struct pgolens_histograms *sum, size_t first,
                            const struct pgolens_counters *counters, uint64_t weight);

/* Gives COUNT sites from FIRST on, each with its commonest values, as counters in POOL. */
bool pgolens_histograms_get(struct pgolens_histograms *sum, size_t first, uint32_t count,
                            void **pool, struct pgolens_counters *counters);

void pgolens_histograms_free(struct pgolens_histograms *sum);

#endif
