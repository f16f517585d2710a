/* The percentile rule: from weighted counts to the least count within each percentile. */
#ifndef PGOLENS_SUMMARY_CURVE_H
#define PGOLENS_SUMMARY_CURVE_H

#include "pgolens/bytes.h"
#include "pgolens/percent.h"

/* NUMBER blocks that each ran COUNT times, and together cost COST.  It weighs COUNT × COST. */
struct pgolens_bin {
    uint64_t count;
    uint32_t cost, number;
};

/* From PERCENT on, up to the next point, the threshold is MIN_COUNT, which COUNTS counts reach. */
struct pgolens_point {
    pgolens_percent percent;
    uint64_t min_count, counts;
};

/* Sorts BINS, an array of bins, by falling count, and folds equal counts together. */
void pgolens_bins_compact(struct pgolens_bytes *bins);

/* Appends the points of compacted BINS to POINTS, by rising percent.  There is at most one for each
   percentile that can be written, so they answer every one exactly. */
void pgolens_curve_trace(const struct pgolens_bytes *bins, struct pgolens_bytes *points);

/* The one of POINTS that answers PERCENT; its `counts` is 0 where that selects nothing. */
struct pgolens_point pgolens_curve_at(const struct pgolens_bytes *points, pgolens_percent percent);

/* The least percentile that takes COUNT. */
pgolens_percent pgolens_curve_percentile(const struct pgolens_bytes *points, uint64_t count);

#endif
