/* The unit's own profile, and the summary of its program, in the optimising build. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_UNIT_PROFILE_H
#define PGOLENS_PLUGIN_FEEDBACK_UNIT_PROFILE_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* Call from plugin_init: GCC changes the options that the profile's path comes from. */
void note_profile_options();

/* Where GCC looks for the unit's profile, which it keeps to itself. */
std::string profile_path();

/* Reads both, and makes the plan.  Without a profile there is none. */
void load_unit_profile();

/* Says what is wrong with a profile, in a note and in the dump. */
void tell_user(const std::string &text);

/* Null if there is none. */
const pgolens_unit *unit_profile();
const pgolens_summary *program_summary();

/* The least percentile that takes COUNT. */
pgolens_percent percentile_of(uint64_t count);

/* For a profile that has no summary: has RANK answer percentile_of. */
void rank_counts_by(pgolens_percent (*rank)(uint64_t count));

/* As a figure in a decision's record. */
inline pgolens_figure percentile_figure(pgolens_percent percentile)
{
    return {"percentile", percentile * 100.0 / PGOLENS_PERCENT_ALL};
}

const pgolens_gcda_function *counters_of(uint32_t ident);

/* What training measured at one site.  Rates run from 0 to 1. */
struct probe_reading {
    bool measured;
    double miss_rate, cache_miss_rate, memory_rate;
};

/* The probe at the end of BLOCK, numbered as the profile has it, in the function IDENT. */
probe_reading read_probe(uint32_t ident, uint32_t block, pgolens_probe_kind kind);

} // namespace pgolens

#endif
