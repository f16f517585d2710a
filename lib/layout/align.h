/* Which functions are worth the padding that aligns them. */
#ifndef PGOLENS_LAYOUT_ALIGN_H
#define PGOLENS_LAYOUT_ALIGN_H

#include <stdint.h>

/* In bytes; 0 leaves it to GCC. */
struct pgolens_alignment {
    int function, loops;
};

/* BUSIEST is the count of the function's hottest block. */
struct pgolens_alignment pgolens_decide_alignment(uint64_t busiest, uint64_t cutoff_count);

#endif
