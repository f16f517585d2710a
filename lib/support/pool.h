/* Memory that is freed all at once.  A pool is a `void *` that starts as null. */
#ifndef PGOLENS_SUPPORT_POOL_H
#define PGOLENS_SUPPORT_POOL_H

#include <stddef.h>

/* These give null only when memory runs out. */
void *pgolens_pool_array(void **pool, size_t count, size_t item_size); /* zeroed */
void *pgolens_pool_copy(void **pool, const void *data, size_t size);
char *pgolens_pool_string(void **pool, const char *text);
char *pgolens_pool_format(void **pool, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void pgolens_pool_free(void **pool);

#endif
