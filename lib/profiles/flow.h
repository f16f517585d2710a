/* Block and arc counts, solved from the few arcs that GCC counts. */
#ifndef PGOLENS_PROFILES_FLOW_H
#define PGOLENS_PROFILES_FLOW_H

#include "pgolens/unit.h"

/* Starts as {0}, and may be solved again and again before it is freed. */
struct pgolens_flow {
    /* Null where the unit has no map that fits the function, which leaves nothing to solve. */
    const struct pgolens_map_function *map;
    int64_t *blocks, *arcs; /* as the map orders them; never negative */
    uint64_t entries;       /* how often the function was called */
    bool inconsistent;      /* a count came out negative, as after a race between threads */
    void *storage;
    size_t capacity;
};

/* Takes linear time.  Fails only when memory runs out. */
bool pgolens_flow_solve(const struct pgolens_map_function *map,
                        const struct pgolens_gcda_function *function, struct pgolens_flow *flow);
void pgolens_flow_free(struct pgolens_flow *flow);

#endif
