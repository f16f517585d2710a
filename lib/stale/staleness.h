/* How much of the execution in a unit's profile a build could use. */
#ifndef PGOLENS_STALE_STALENESS_H
#define PGOLENS_STALE_STALENESS_H

#include "lib/dump/dump.h"
#include "lib/stale/fit.h"
#include "pgolens/unit.h"

/* KINDS has one for each function of UNIT's map.  Fills the weight, the shares and the functions,
   whose list comes from POOL.  False when memory runs out. */
bool pgolens_measure_staleness(const struct pgolens_unit *unit, const enum pgolens_fit_kind *kinds,
                               void **pool, struct pgolens_dump_staleness *staleness);

#endif
