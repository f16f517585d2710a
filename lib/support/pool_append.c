#include "lib/support/pool_append.h"

#include <string.h>

enum { FIRST_CAPACITY = 4 };

void *pgolens_pool_append(void **pool, void *array, size_t *count, size_t element_size)
{
    char *elements = NULL;
    memcpy(&elements, array, sizeof elements);
    /* Capacities are powers of two, so the count tells when one is reached. */
    if (*count == 0 || (*count >= FIRST_CAPACITY && (*count & (*count - 1)) == 0)) {
        char *larger = pgolens_pool_array(pool, *count ? *count * 2 : FIRST_CAPACITY, element_size);
        if (!larger)
            return NULL;
        if (*count)
            memcpy(larger, elements, *count * element_size);
        elements = larger;
        memcpy(array, &elements, sizeof elements);
    }
    return elements + (*count)++ * element_size;
}
