/* One version of a function's control flow graph, indexed for matching. */
#ifndef PGOLENS_STALE_SHAPE_H
#define PGOLENS_STALE_SHAPE_H

#include "lib/profiles/map_details.h"

#define PGOLENS_NONE UINT32_MAX

enum { PGOLENS_SHAPE_ENTRY, PGOLENS_SHAPE_EXIT, PGOLENS_SHAPE_FIRST_BLOCK };

/* Numbers of arcs.  The real ones come first; those out of a block by rising label. */
struct pgolens_arc_list {
    uint32_t *items;
    uint32_t count, real_count;
};

struct pgolens_shape {
    uint32_t block_count, arc_count;
    const struct pgolens_map_arc *arcs;
    uint32_t *labels;                   /* by arc */
    struct pgolens_block_print *prints; /* by block, as the next two */
    struct pgolens_arc_list *in, *out;
};

/* Without DETAILS, as for a map of version 1, a block's cost stands in for its hashes, and an arc's
   position for its label.  FUNCTION has blocks.  False when memory runs out. */
bool pgolens_shape_make(const struct pgolens_map_function *function,
                        const struct pgolens_function_details *details, void **pool,
                        struct pgolens_shape *shape);

/* The real arc out of BLOCK that has LABEL, or PGOLENS_NONE. */
uint32_t pgolens_shape_arc(const struct pgolens_shape *shape, uint32_t block, uint32_t label);

#endif
