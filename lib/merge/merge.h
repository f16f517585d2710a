/* Adding up several profiles of one unit, as libgcov would have.  docs/profiles.md has the rules.
 */
#ifndef PGOLENS_MERGE_MERGE_H
#define PGOLENS_MERGE_MERGE_H

#include "lib/merge/histogram_sum.h"

struct pgolens_merge_slot;

/* Starts as {0}. */
struct pgolens_merge {
    struct pgolens_gcda header; /* it has no functions */
    size_t real_count, slot_count;
    struct pgolens_merge_slot *slots; /* the program's functions in their order, then our records */
    struct pgolens_histograms histograms;
    double peak; /* no block of the sum has a higher count */
    void *pool;
};

/* Adds GCDA, WEIGHT times.  It fails with PGOLENS_CAUSE_VERSION, and adds nothing, if GCDA is of
   another build than the first. */
bool pgolens_merge_add(struct pgolens_merge *merge, const struct pgolens_gcda *gcda,
                       uint64_t weight, struct pgolens_error *error);

/* Counters stop at their limit one by one, after which they no longer fit each other, and GCC
   rejects them.  If this is below 1, adding again with the weights scaled by it avoids that. */
double pgolens_merge_headroom(const struct pgolens_merge *merge);

/* Appends the sum, as a .gcda file.  Nothing may be added afterwards. */
void pgolens_merge_encode(struct pgolens_merge *merge, struct pgolens_bytes *out);

void pgolens_merge_free(struct pgolens_merge *merge);

#endif
