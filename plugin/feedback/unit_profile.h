/* The unit's own profile, and the summary of its program, in the optimising build. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_UNIT_PROFILE_H
#define PGOLENS_PLUGIN_FEEDBACK_UNIT_PROFILE_H

#include "plugin/feedback/counters.h"

namespace pgolens
{

/* Call from plugin_init: GCC changes the options that the profile's path comes from. */
void note_profile_options();

/* Where GCC looks for the unit's profile, which it keeps to itself. */
std::string profile_path();

/* Reads both, and makes the plan.  Without a profile there is none. */
void load_unit_profile();

/* Reads the packed summary, and makes the plan that the unit PACKED would get. */
void rank_like(const pgolens_unit &packed);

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

} // namespace pgolens

#endif
