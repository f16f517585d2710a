/* Names, source places and blocks, as the dump and the unit map give them. */
#ifndef PGOLENS_PLUGIN_GCC_PLACES_H
#define PGOLENS_PLUGIN_GCC_PLACES_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* A copy of TEXT that lives as long as the compiler. */
const char *kept(const std::string &text);

std::string formatted(const char *format, ...) ATTRIBUTE_PRINTF_1;

const char *symbol_name(tree decl);

inline bool is_known(location_t location)
{
    return LOCATION_LOCUS(location) > BUILTINS_LOCATION;
}

/* That of BLOCK's last statement that has one; else that of cfun, if there is one. */
location_t location_of(basic_block block);

/* STATEMENT's own, or else its block's. */
location_t location_of(gimple *statement);

pgolens_place place_of(location_t location);

/* cfun's blocks, by index, each after those that it leads to. */
std::vector<int> blocks_bottom_up();

/* BLOCK's measured count, or 0. */
uint64_t count_of(basic_block block);

/* What the edges into BLOCK bring. */
inline profile_count inflow_of(basic_block block)
{
    profile_count inflow = profile_count::zero();
    for (edge in : block->preds)
        inflow += in->count();
    return inflow;
}

/* From 0 to 1; a half if GCC has no idea. */
inline double as_fraction(profile_probability probability)
{
    return probability.initialized_p() ? probability.to_sreal().to_double() : 0.5;
}

/* GCC's estimate of the time that BLOCK takes. */
uint32_t cost_of(basic_block block);

} // namespace pgolens

#endif
