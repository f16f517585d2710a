/* Puts a packed profile together from units that are ready for it. */
#ifndef PGOLENS_PACK_WRITE_H
#define PGOLENS_PACK_WRITE_H

#include "lib/profiles/digest.h"
#include "lib/support/number_set.h"

/* Starts as {0}. */
struct pgolens_pack_writer {
    struct pgolens_bytes rows, names, units;
    struct pgolens_set symbols;
    size_t unit_count;
    struct pgolens_digest *digests;
    void *pool;
};

/* UNIT has a map, whose first file is its source.  Add them in the order that format.h gives.
   False when memory runs out. */
bool pgolens_pack_add(struct pgolens_pack_writer *writer, const struct pgolens_unit *unit);

/* Appends the file.  At least one unit was added. */
bool pgolens_pack_finish(struct pgolens_pack_writer *writer, struct pgolens_bytes *file,
                         struct pgolens_error *error);

void pgolens_pack_writer_free(struct pgolens_pack_writer *writer);

#endif
