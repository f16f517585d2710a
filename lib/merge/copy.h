/* One profile among those that are to be added up, and what a first reading tells of it. */
#ifndef PGOLENS_MERGE_COPY_H
#define PGOLENS_MERGE_COPY_H

#include "lib/contexts/table.h"
#include "pgolens/unit.h"

/* A function of the map, or of the counters where there is no map. */
struct pgolens_symbol {
    uint32_t name; /* a hash; without a map, its position */
    uint32_t flags;
    uint32_t ident, new_ident;
};

/* Hashes in which no place, path or ident has a part. */
struct pgolens_likeness {
    uint64_t counters; /* the control flow of the functions that have counters */
    uint64_t flow;     /* the map's names and graphs, and which arcs are counted */
    uint64_t bodies, probes, contexts;
};

struct pgolens_copy {
    /* The caller fills these. */
    const char *path, *relative;
    size_t input; /* the number of its tree */
    uint64_t weight;

    uint32_t version; /* GCC's */
    bool has_map, has_details, defines_main;
    struct pgolens_likeness likeness;
    const char *flags;
    uint32_t output_depth;
    uint32_t map_checksum, new_map_checksum;
    uint32_t file_count, symbol_count, module_count, context_count;
    const char **files;
    struct pgolens_symbol *symbols;
    const uint64_t *modules;
    const struct pgolens_context_entry *contexts; /* without their calls */
};

/* Reads the copy and fills in the rest, from POOL.  What is to be new starts as it is. */
bool pgolens_copy_survey(struct pgolens_copy *copy, void **pool, struct pgolens_error *error);

/* Plans to give COPY's functions the idents that their namesakes have in MODEL.  False when memory
   runs out. */
bool pgolens_copy_imitate(struct pgolens_copy *copy, const struct pgolens_copy *model);

#endif
