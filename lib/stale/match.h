/* Which blocks and arcs of an edited function are those that it had in training. */
#ifndef PGOLENS_STALE_MATCH_H
#define PGOLENS_STALE_MATCH_H

#include "lib/stale/shape.h"

/* No two blocks, and no two arcs, have the same partner.  PGOLENS_NONE stands for none. */
struct pgolens_match {
    uint32_t *old_block, *old_arc; /* by their numbers now */
    uint32_t *new_block;           /* by its number in training */
    bool unchanged;                /* the graph is the same, and each block its own partner */
};

/* Takes time N log N in the two sizes.  False when memory runs out. */
bool pgolens_match_shapes(const struct pgolens_shape *old, const struct pgolens_shape *now,
                          void **pool, struct pgolens_match *match);

#endif
