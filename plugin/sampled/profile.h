/* The file that -fauto-profile names.  GCC keeps its own copy to itself, so it is read again. */
#ifndef PGOLENS_PLUGIN_SAMPLED_PROFILE_H
#define PGOLENS_PLUGIN_SAMPLED_PROFILE_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

extern "C" {
#include "lib/sampled/sampled.h"
}

namespace pgolens
{

/* False, after a note, if this GCC cannot use the file. */
bool load_samples();

/* The least number of samples within a percentile, and the reverse. */
uint64_t least_samples_within(pgolens_percent percent);
pgolens_percent percentile_of_samples(uint64_t samples);

/* Without the suffix that marks a clone. */
std::string sampled_name(uint32_t index);
std::string sampled_name(tree function);

bool is_sampled_as(tree function, uint32_t name);

/* Several, since one function may have been compiled in parts, and one line in copies. */
using sampled_bodies = std::vector<const pgolens_sampled_function *>;

/* What was sampled in FUNCTION's own code, as opposed to its inlined copies. */
sampled_bodies samples_of(tree function);

struct sampled_line {
    sampled_bodies bodies;
    uint32_t line; /* from their first */
};

/* Where the profile has STATEMENT, of cfun, by way of the calls that it was inlined through. */
sampled_line sampled_line_of(gimple *statement);

/* The copies of CALLEE that the sampled program had inlined at PLACE. */
sampled_bodies inlined_at(const sampled_line &place, tree callee);

} // namespace pgolens

#endif
