/* What the profile has for each function of this unit, by the ident that it had in training. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_COUNTERS_H
#define PGOLENS_PLUGIN_FEEDBACK_COUNTERS_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* Takes all of UNIT's functions, or ONLY one of its map.  UNIT must stay. */
void index_counters(const pgolens_unit &unit, const pgolens_map_function *only = nullptr);

const pgolens_gcda_function *counters_of(uint32_t ident);

/* Says what number each block of the function IDENT had in training. */
void renumber_blocks(uint32_t ident, std::vector<uint32_t> old_numbers);

/* What training measured at one site.  Rates run from 0 to 1. */
struct probe_reading {
    bool measured;
    double miss_rate, cache_miss_rate, memory_rate;
};

/* The probe at the end of BLOCK, numbered as the pass `profile` has it, in the function IDENT. */
probe_reading read_probe(uint32_t ident, uint32_t block, pgolens_probe_kind kind);

} // namespace pgolens

#endif
