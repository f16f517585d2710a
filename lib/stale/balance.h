/* Makes estimated counts add up, and changes the measured ones as little as it can. */
#ifndef PGOLENS_STALE_BALANCE_H
#define PGOLENS_STALE_BALANCE_H

#include "lib/stale/estimate.h"

/* Afterwards no count is negative, each block passes on what it gets, and any that ran can be
   reached from the entry by arcs that ran.  It gives up, and returns false, when memory runs out
   or after a number of steps that is linear in the size of SHAPE. */
bool pgolens_balance(const struct pgolens_shape *shape, struct pgolens_estimate *arcs, void **pool);

#endif
