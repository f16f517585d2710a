#ifndef PGOLENS_SUPPORT_SATURATE_H
#define PGOLENS_SUPPORT_SATURATE_H

#include <stdint.h>

/* The sum of two counts, held at the largest that GCC can take. */
static inline uint64_t pgolens_add_counts(uint64_t a, uint64_t b)
{
    const uint64_t most = (uint64_t)1 << 60;
    return a >= most || b >= most - a ? most : a + b;
}

#endif
