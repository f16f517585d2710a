/* Describes a hammock, and the loop round it, in the numbers that lib/select_cost.h asks for. */
#ifndef PGOLENS_PLUGIN_SELECT_DESCRIBE_H
#define PGOLENS_PLUGIN_SELECT_DESCRIBE_H

#include "machine.h"
#include "speculation.h"
#include "unit_profile.h"

namespace pgolens
{

pgolens_select_site describe_select(const hammock &site, const speculation &plan,
                                    const probe_reading &reading);

} // namespace pgolens

#endif
