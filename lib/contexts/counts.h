/* A function's counts in one context, or in all of them, and how two such profiles compare. */
#ifndef PGOLENS_CONTEXTS_COUNTS_H
#define PGOLENS_CONTEXTS_COUNTS_H

#include "pgolens/unit_map.h"

struct pgolens_context_target {
    uint32_t call;  /* which of the function's indirect calls */
    uint32_t ident; /* of the function that it reached */
    uint64_t count;
};

struct pgolens_context_counts {
    uint64_t *arcs; /* as the unit map orders them; null if nothing was counted */
    size_t target_count;
    struct pgolens_context_target *targets; /* by call, then by ident */
};

/* Adds or takes away PART, which has ARC_COUNT arcs; no count goes below zero.  SUM starts as {0},
   and its arrays come from POOL.  False when memory runs out. */
bool pgolens_counts_add(struct pgolens_context_counts *sum,
                        const struct pgolens_context_counts *part, uint32_t arc_count, void **pool);
void pgolens_counts_subtract(struct pgolens_context_counts *sum,
                             const struct pgolens_context_counts *part, uint32_t arc_count);

/* Puts the targets in order, and adds up those that are listed twice. */
void pgolens_counts_sort_targets(struct pgolens_context_counts *counts);

struct pgolens_context_weight {
    uint64_t entries;
    uint64_t peak;      /* the count of the hottest block */
    uint64_t time;      /* block counts times block costs */
    uint32_t live_size; /* of the part that ran, in instructions */
};

/* BLOCKS is room for a count for each block of FUNCTION, and receives them. */
struct pgolens_context_weight pgolens_counts_weigh(const struct pgolens_map_function *function,
                                                   const struct pgolens_context_counts *counts,
                                                   uint64_t *blocks);

/* The time, in GCC's units, that COUNTS would gain from code made for them instead of for OTHER. */
double pgolens_counts_gain(const struct pgolens_map_function *function,
                           const struct pgolens_context_counts *counts,
                           const struct pgolens_context_counts *other);

#endif
