/* Arrays that grow within a pool.  A pool gives nothing back until it is freed, so the few lists
   that are compacted or dropped again and again lie in a pgolens_bytes instead. */
#ifndef PGOLENS_SUPPORT_POOL_APPEND_H
#define PGOLENS_SUPPORT_POOL_APPEND_H

#include <stdbool.h>

#include "lib/support/pool.h"

/* Adds a zeroed element to the array whose pointer lies at ARRAY, and returns it, or null.  The
   array may move, and must have been grown by this function alone. */
void *pgolens_pool_append(void **pool, void *array, size_t *count, size_t element_size);

#define PGOLENS_APPEND(pool, array, count)                                                         \
    pgolens_pool_append(pool, (void *)&(array), &(count), sizeof *(array))

/* Adds VALUE to the array.  False when memory runs out. */
#define PGOLENS_PUSH(pool, array, count, value)                                                    \
    (PGOLENS_APPEND(pool, array, count) && ((array)[(count)-1] = (value), true))

#endif
