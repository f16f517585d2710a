#ifndef PGOLENS_PACK_SYMBOL_KEY_H
#define PGOLENS_PACK_SYMBOL_KEY_H

#include <string.h>

#include "lib/support/hash.h"

/* A function is in a packed profile's index under this, and under the hash of its body. */
static inline uint32_t pgolens_symbol_key(const char *name)
{
    return (uint32_t)pgolens_hash(0, name, strlen(name));
}

#endif
