/* The optimising build, from the moment GCC reads the profile. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_FEEDBACK_H
#define PGOLENS_PLUGIN_FEEDBACK_FEEDBACK_H

#include "plugin/feedback/unit_profile.h"
#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

/* What training measured at the branches and indirect calls of one function. */
using probe_readings = std::unordered_map<gimple *, probe_reading>;

/* Takes the decisions that need cfun's counts as they were measured, before any inlining. */
void use_counts(const probe_readings &readings);

profile_observer *feedback_observer();

} // namespace pgolens

#endif
