#include "dump_pool.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 16384, FIRST_CAPACITY = 4 };

struct chunk {
    struct chunk *previous;
    size_t used, size;
    alignas(8) char bytes[];
};

void *pgolens_dump_pool_take(void **pool, size_t size)
{
    struct chunk *chunk = *pool;
    size = (size + 7) & ~(size_t)7;
    if (!chunk || chunk->size - chunk->used < size) {
        size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
        chunk = calloc(1, sizeof *chunk + room);
        if (!chunk)
            return NULL;
        chunk->previous = *pool;
        chunk->size = room;
        *pool = chunk;
    }
    chunk->used += size;
    return chunk->bytes + chunk->used - size;
}

void *pgolens_dump_pool_append(void **pool, void *array, size_t *count, size_t element_size)
{
    char *elements = NULL;
    memcpy(&elements, array, sizeof elements);
    /* Capacities are powers of two, so the count tells when one is reached. */
    if (*count == 0 || (*count >= FIRST_CAPACITY && (*count & (*count - 1)) == 0)) {
        size_t capacity = *count ? *count * 2 : FIRST_CAPACITY;
        char *larger = pgolens_dump_pool_take(pool, capacity * element_size);
        if (!larger)
            return NULL;
        if (*count)
            memcpy(larger, elements, *count * element_size);
        elements = larger;
        memcpy(array, &elements, sizeof elements);
    }
    return elements + (*count)++ * element_size;
}

void pgolens_dump_pool_free(void *pool)
{
    for (struct chunk *chunk = pool, *previous = NULL; chunk; chunk = previous) {
        previous = chunk->previous;
        free(chunk);
    }
}
