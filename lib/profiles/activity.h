/* What one function did in training, in a few figures. */
#ifndef PGOLENS_PROFILES_ACTIVITY_H
#define PGOLENS_PROFILES_ACTIVITY_H

#include "lib/profiles/weight.h"

struct pgolens_activity {
    const char *name, *file; /* empty where the unit has no map */
    uint32_t ident, line;
    uint32_t hottest_line; /* of its most executed block, if that lies in FILE */
    bool racy;             /* its counts contradict each other */
    bool has_musttail;     /* GCC 15 and 16 miscount around such calls */
    uint64_t entries;      /* 0 where the unit has no map */
    uint64_t max_count;
    double weight;
    double loop_weight; /* the part of that in its busiest loop */
};

/* BINS are those that pgolens_weigh gave for FUNCTION.  What only the unit knows is left empty. */
struct pgolens_activity pgolens_activity_of(const struct pgolens_gcda_function *function,
                                            const struct pgolens_flow *flow,
                                            const struct pgolens_bin *bins, size_t bin_count);

#endif
