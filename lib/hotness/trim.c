#include "lib/hotness/trim.h"

/* The blocks of one loop differ in count by up to about this factor. */
enum { SPREAD_WITHIN_LOOP = 4 };

/* The percentiles are of the counts as trained.  Inlining shares a block's count out among its
   copies, and vectorising divides it, which must not take the hottest code below the cutoff. */
enum { MOST_THINNING = 64 };

uint64_t pgolens_trim_count(const struct pgolens_trim_thresholds *thresholds)
{
    /* Beside one long loop, a percentile says nothing about the rest of the program. */
    bool one_loop_dominates = thresholds->bulk >= thresholds->largest / SPREAD_WITHIN_LOOP;
    if (one_loop_dominates)
        return 0;
    uint64_t thinned = thresholds->median / MOST_THINNING;
    return thresholds->cutoff_is_given || thresholds->cutoff < thinned ? thresholds->cutoff
                                                                       : thinned;
}
