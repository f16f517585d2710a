/* Makes one packed profile of many copies. */
#ifndef PGOLENS_PACK_GATHER_H
#define PGOLENS_PACK_GATHER_H

#include "lib/merge/copy.h"

struct pgolens_gathering {
    struct pgolens_copy *const *copies; /* surveyed; at least one, of one GCC, each with a map */
    size_t copy_count, input_count;
    const bool *is_packed;                       /* by input: its names are relative already */
    void (*progress)(size_t done, size_t total); /* may be null */

    size_t unit_count, saturated_count;
    const struct pgolens_copy *culprit; /* after a failure, if a copy caused it */
};

/* Appends the file.  Copies with the same code are added up, unless one tree has them under two
   sources or with two sets of flags.  The result does not depend on their order. */
bool pgolens_gather(struct pgolens_gathering *gathering, struct pgolens_bytes *file,
                    struct pgolens_error *error);

#endif
