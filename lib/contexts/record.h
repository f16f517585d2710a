/* The contexts in one unit's profile, as training left them. */
#ifndef PGOLENS_CONTEXTS_RECORD_H
#define PGOLENS_CONTEXTS_RECORD_H

#include "lib/contexts/counts.h"
#include "lib/contexts/layout.h"
#include "lib/contexts/table.h"
#include "pgolens/unit.h"

/* The calls that led to a function, nearest first. */
struct pgolens_context_path {
    uint32_t depth;
    uint64_t frames[PGOLENS_CONTEXT_DEPTH];
};

/* Its counts leave out those of any longer context that was kept. */
struct pgolens_recorded_context {
    struct pgolens_context_path path;
    struct pgolens_context_counts counts;
};

struct pgolens_recorded_function {
    uint64_t unit;
    uint32_t key;
    struct pgolens_context_entry entry;
    struct pgolens_map_function map; /* its name, size, blocks and arcs only */
    struct pgolens_context_counts merged;
    size_t context_count;
    struct pgolens_recorded_context *contexts;
};

struct pgolens_context_record {
    const char *fault; /* why its contexts cannot be used; else null */
    size_t function_count;
    struct pgolens_recorded_function *functions; /* those that ran */
};

/* All that RECORD holds comes from POOL.  False only when memory runs out. */
bool pgolens_context_record_read(const struct pgolens_unit *unit, void **pool,
                                 struct pgolens_context_record *record);

#endif
