/* Memory that is freed all at once.  A pool is a pointer that starts out null. */
#ifndef PGOLENS_DUMP_POOL_H
#define PGOLENS_DUMP_POOL_H

#include <stddef.h>

/* SIZE zeroed bytes, or null. */
void *pgolens_dump_pool_take(void **pool, size_t size);

/* Adds a zeroed element to the array whose pointer lies at ARRAY, and returns it, or null.  The
   array may move, and must have been grown by this function alone. */
void *pgolens_dump_pool_append(void **pool, void *array, size_t *count, size_t element_size);
#define PGOLENS_DUMP_APPEND(pool, array, count)                                                    \
    pgolens_dump_pool_append(pool, (void *)&(array), &(count), sizeof *(array))

void pgolens_dump_pool_free(void *pool);

#endif
