/* Why a unit's functions differ from those that were trained. */
#ifndef PGOLENS_CHECK_CHANGE_CAUSES_H
#define PGOLENS_CHECK_CHANGE_CAUSES_H

#include "lib/check/kinds.h"
#include "lib/dump/dump.h"

struct pgolens_change_cause {
    enum pgolens_finding kind;
    const char *text; /* with its cure; null if memory ran out */
};

/* The text lies in POOL. */
struct pgolens_change_cause pgolens_change_cause(void **pool,
                                                 const struct pgolens_dump_staleness *staleness);

#endif
