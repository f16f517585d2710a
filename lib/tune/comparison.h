/* Times three builds of one program side by side. */
#ifndef PGOLENS_TUNE_COMPARISON_H
#define PGOLENS_TUNE_COMPARISON_H

#include <stdbool.h>
#include <stdint.h>

#include "lib/tune/paired_runs.h"

enum pgolens_contender {
    PGOLENS_NO_PROFILE,
    PGOLENS_STOCK_PGO,
    PGOLENS_WITH_PLUGIN,
    PGOLENS_CONTENDERS
};

enum pgolens_difference { PGOLENS_NO_DIFFERENCE, PGOLENS_FASTER, PGOLENS_SLOWER };

/* Fewer pairs than this bound no median with 95% confidence. */
enum { PGOLENS_LEAST_ROUNDS = 6, PGOLENS_MATCHES = 3 };

struct pgolens_match {
    enum pgolens_contender build, base;
    struct pgolens_ratio ratio; /* of the first's cost to the second's, with 95% confidence */
    bool same_code;
    enum pgolens_difference difference;
};

struct pgolens_comparison {
    uint64_t programs[PGOLENS_CONTENDERS]; /* hashes of their code; the caller sets these two */
    unsigned rounds;                       /* from PGOLENS_LEAST_ROUNDS to PGOLENS_MOST_PAIRS */
    double costs[PGOLENS_CONTENDERS];      /* medians */
    struct pgolens_match matches[PGOLENS_MATCHES];
};

/* Calls RUN for each program in each round, and once before them to warm the caches.  False as
   soon as that is. */
bool pgolens_compare_builds(struct pgolens_comparison *comparison,
                            bool (*run)(void *context, uint64_t program, double *cost),
                            void *context);

#endif
