/* Allocation that cannot fail: the command ends with a message instead. */
#ifndef PGOLENS_CLI_COMMON_MEMORY_H
#define PGOLENS_CLI_COMMON_MEMORY_H

#include "lib/support/pool_append.h"

/* Returns MEMORY, unless it is null. */
void *must(void *memory) __attribute__((returns_nonnull));

/* What these give is kept until the command ends. */
extern void *kept_pool;
void *keep_array(size_t count, size_t item_size); /* zeroed */
char *keep_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define KEEP_APPEND(array, count) must(PGOLENS_APPEND(&kept_pool, array, count))

#endif
