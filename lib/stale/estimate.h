/* A first count for each arc of an edited function.  The counts need not add up yet. */
#ifndef PGOLENS_STALE_ESTIMATE_H
#define PGOLENS_STALE_ESTIMATE_H

#include "lib/stale/match.h"

/* No estimate is higher, which leaves room to add many up. */
#define PGOLENS_HIGHEST_ESTIMATE ((int64_t)1 << 56)

struct pgolens_estimate {
    int64_t count;
    bool measured; /* it is the count of the arc's partner */
    double share;  /* otherwise: how much of its block's count the arc is expected to take */
};

/* An arc that has a partner takes its count from OLD_COUNTS.  A new block passes on what reaches
   it, as GUESSES has it: those are GCC's frequencies for the arcs of NOW, on any one scale.
   Takes linear time.  Null when memory runs out. */
struct pgolens_estimate *pgolens_estimate_arcs(const struct pgolens_shape *now,
                                               const struct pgolens_match *match,
                                               const int64_t *old_counts, const double *guesses,
                                               void **pool);

#endif
