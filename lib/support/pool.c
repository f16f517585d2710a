#include "lib/support/pool.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 16384, ALIGNMENT = _Alignof(max_align_t) };

struct chunk {
    struct chunk *older;
    size_t used, size;
    _Alignas(ALIGNMENT) char space[];
};

static void *allocate(void **pool, size_t size)
{
    struct chunk *chunk = *pool;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!chunk || size > chunk->size - chunk->used) {
        /* A large request gets a chunk of its own, and the current one stays in use. */
        int large = size > CHUNK_SIZE / 8;
        struct chunk *current = chunk;
        chunk = malloc(sizeof *chunk + (large ? size : CHUNK_SIZE));
        if (!chunk)
            return NULL;
        *chunk = (struct chunk){current, 0, large ? size : CHUNK_SIZE};
        if (large && current) {
            chunk->older = current->older;
            current->older = chunk;
        } else {
            *pool = chunk;
        }
    }
    chunk->used += size;
    return chunk->space + chunk->used - size;
}

void *pgolens_pool_array(void **pool, size_t count, size_t item_size)
{
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        return NULL;
    void *array = allocate(pool, size);
    return array ? memset(array, 0, size) : NULL;
}

void *pgolens_pool_copy(void **pool, const void *data, size_t size)
{
    void *copy = allocate(pool, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

char *pgolens_pool_string(void **pool, const char *text)
{
    return pgolens_pool_copy(pool, text, strlen(text) + 1);
}

char *pgolens_pool_format(void **pool, const char *format, ...)
{
    va_list arguments;
    char *text = NULL;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        return NULL;
    char *copy = pgolens_pool_string(pool, text);
    free(text);
    return copy;
}

void pgolens_pool_free(void **pool)
{
    for (struct chunk *chunk = *pool, *older = NULL; chunk; chunk = older) {
        older = chunk->older;
        free(chunk);
    }
    *pool = NULL;
}
