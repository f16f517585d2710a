/* Which profiles of several trees are of one unit: those at one path, and of the rest, those with
   one name and one control flow. */
#ifndef PGOLENS_MERGE_PAIRING_H
#define PGOLENS_MERGE_PAIRING_H

#include "lib/merge/copy.h"

/* At most one copy from each input, in the inputs' order.  The others imitate the first. */
struct pgolens_group {
    size_t count;
    struct pgolens_copy **copies;
    const struct pgolens_copy *kept_from; /* it would have joined this one, but for its program */
};

struct pgolens_groups {
    size_t count;
    struct pgolens_group *items;
};

/* COPIES are surveyed, and sorted by input and then by path.  One source may be compiled for each of
   two programs in one build, which then needs both profiles: with BY_PROGRAM, copies at two paths
   stay apart unless they ran in the same program.  False when memory runs out. */
bool pgolens_pair_copies(struct pgolens_copy *const *copies, size_t count, bool by_program,
                         void **pool, struct pgolens_groups *groups);

#endif
