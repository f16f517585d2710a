/* Fits the counts that a function had in training to the function as it is now. */
#ifndef PGOLENS_STALE_FIT_H
#define PGOLENS_STALE_FIT_H

#include "lib/stale/match.h"

/* DETAILS is null for a map of version 1. */
struct pgolens_described {
    const struct pgolens_map_function *map;
    const struct pgolens_function_details *details;
};

struct pgolens_fit_request {
    struct pgolens_described trained, now; /* the second has details */
    const struct pgolens_gcda_function *counters;
    const double *guesses; /* GCC's frequency for each arc of NOW */
    bool only_presumed;    /* it had another name or unit, so that it may be another function */
};

enum pgolens_fit_kind {
    PGOLENS_FIT_EXACT,    /* its control flow is the same */
    PGOLENS_FIT_INFERRED, /* the counts add up, and follow the old ones where blocks matched */
    PGOLENS_FIT_LOST      /* too little matched, or memory ran out */
};

/* The counters of one histogram.  VALUES is null where they are all zero. */
struct pgolens_site_counters {
    bool found;
    uint32_t count;
    const int64_t *values;
};

/* Unless it is lost, the arrays go by the blocks, arcs and histograms of the function now. */
struct pgolens_fit {
    enum pgolens_fit_kind kind;
    double matched;    /* the share of its old execution that lay in blocks which have a partner */
    bool inconsistent; /* exact, but the counts contradict each other, as after a race */
    int64_t *blocks, *arcs;
    const uint32_t *old_block; /* PGOLENS_NONE for a new one */
    struct pgolens_site_counters *sites;
};

/* Takes time N log N in the function's size.  The arrays come from POOL. */
struct pgolens_fit pgolens_fit_function(const struct pgolens_fit_request *request, void **pool);

#endif
