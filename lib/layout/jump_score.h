/* What one run of a jump is worth in a given order of the blocks. */
#ifndef PGOLENS_LAYOUT_JUMP_SCORE_H
#define PGOLENS_LAYOUT_JUMP_SCORE_H

#include "lib/layout/order.h"

/* DISTANCE is in bytes, from the end of its block to its target.  The weights and reaches are
   those that Newell and Pupyrev measured. */
static inline int64_t pgolens_jump_score(enum pgolens_jump_kind kind, int64_t distance)
{
    enum { FALLS_THROUGH = 10000, GOES_AWAY = 10500, NEAR = 1000, FORWARD = 1024, BACKWARD = 640 };
    if (distance == 0 && kind != PGOLENS_JUMP_INDIRECT)
        return kind == PGOLENS_JUMP_ALWAYS ? GOES_AWAY : FALLS_THROUGH;
    if (distance >= FORWARD || distance <= -BACKWARD)
        return 0;
    return distance >= 0 ? NEAR * (FORWARD - distance) / FORWARD
                         : NEAR * (BACKWARD + distance) / BACKWARD;
}

#endif
