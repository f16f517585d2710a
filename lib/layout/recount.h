/* Whether a block's count, which some pass of GCC's has spoilt, gives way to what flows into it. */
#ifndef PGOLENS_LAYOUT_RECOUNT_H
#define PGOLENS_LAYOUT_RECOUNT_H

#include <stdbool.h>
#include <stdint.h>

bool pgolens_count_is_wrong(uint64_t count, uint64_t inflow, bool has_one_way_in);

#endif
