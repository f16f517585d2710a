/* The sum of the copies that several trees have of one unit. */
#ifndef PGOLENS_MERGE_SUM_H
#define PGOLENS_MERGE_SUM_H

#include "lib/merge/relabel.h"

struct pgolens_sum {
    struct pgolens_relabelling relabelling;
    /* Lists each copy's functions as its map does, and without their line checksums.  A packed
       profile has them so, less those that were not emitted. */
    bool as_mapped;

    const struct pgolens_copy *culprit; /* after a failure: the copy that caused it */
    bool saturated;                     /* the weights had to be scaled down */
};

/* Appends the sum of COPIES to OUT, as a .gcda with the map of the first that has one.  It fails
   with PGOLENS_CAUSE_VERSION if one is of another build than the first. */
bool pgolens_sum_copies(struct pgolens_sum *sum, struct pgolens_copy *const *copies, size_t count,
                        struct pgolens_bytes *out, struct pgolens_error *error);

#endif
