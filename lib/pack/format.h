/* The layout of a packed profile, which its reader and its writer share.  docs/formats.md has it. */
#ifndef PGOLENS_PACK_FORMAT_H
#define PGOLENS_PACK_FORMAT_H

#include <stdint.h>
#include <string.h>

#include "lib/pack/symbol_key.h"

#define PGOLENS_PACK_MAGIC "pgolens profile\n"

enum {
    PGOLENS_PACK_VERSION = 1,
    PGOLENS_PACK_MAGIC_SIZE = sizeof PGOLENS_PACK_MAGIC - 1,
    PGOLENS_PACK_HEADER_SIZE = PGOLENS_PACK_MAGIC_SIZE + 36,
    PGOLENS_PACK_UNIT_ROW = 20,
    PGOLENS_PACK_SYMBOL_ROW = 8,
    PGOLENS_PACK_LARGEST = 1 << 30
};

/* Units are sorted by this, so that those which a source may be lie together. */
static inline int pgolens_compare_sources(const char *a, const char *b)
{
    int order = strcmp(basename(a), basename(b));
    return order ? order : strcmp(a, b);
}

#endif
