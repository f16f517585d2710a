/* Describes a hammock, and the loop round it, in the numbers that lib/selects/select_cost.h asks for. */
#ifndef PGOLENS_PLUGIN_SELECTS_DESCRIBE_H
#define PGOLENS_PLUGIN_SELECTS_DESCRIBE_H

#include "plugin/selects/machine.h"
#include "plugin/selects/speculation.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{

/* Only the work of the arms, and of the select. */
pgolens_select_site describe_arms(const hammock &site, const speculation &both_arms);

/* How long the steps take from the first that waits for the condition, one after the other. */
double latency_after_condition(const speculation &both_arms, const probe_reading &reading);

pgolens_select_site describe_select(const hammock &site, const speculation &both_arms,
                                    const probe_reading &reading);

} // namespace pgolens

#endif
