/* Keeps the passes that trade size for speed away from code beyond trim-cutoff. */
#ifndef PGOLENS_PLUGIN_HOTNESS_TRIM_H
#define PGOLENS_PLUGIN_HOTNESS_TRIM_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

void require_growing_passes();

/* One count serves all the functions that an IPA pass sees: the lowest. */
uint64_t common_trim_count();

/* The least count that the current pass may take as hot; 0 if it is not trimmed. */
uint64_t trim_count_for_pass();

unsigned record_trimming();

} // namespace pgolens

#endif
