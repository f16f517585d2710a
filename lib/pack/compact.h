/* A unit's counters in fewer bytes than GCC's format takes, and without its stamps. */
#ifndef PGOLENS_PACK_COMPACT_H
#define PGOLENS_PACK_COMPACT_H

#include "lib/support/cursor.h"
#include "pgolens/gcda.h"

void pgolens_compact(const struct pgolens_gcda *gcda, struct pgolens_bytes *out);

/* Appends the .gcda that GCC of VERSION would have written.  Bad input fails IN. */
void pgolens_expand(struct pgolens_cursor *in, uint32_t version, struct pgolens_bytes *out);

#endif
