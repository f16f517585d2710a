/* Probes: calls from the training build to the runtime's simulated predictor and caches. */
#ifndef PGOLENS_PLUGIN_TRAINING_PROBES_H
#define PGOLENS_PLUGIN_TRAINING_PROBES_H

#include "plugin/gcc/sites.h"

namespace pgolens
{

/* Of cfun. */
bool can_be_probed();

bool deserves_probe(const site &candidate);

/* Probes SITES of cfun, which are the unit's from number FIRST on.  The caller then calls
   finish_instrumenting. */
void insert_probes(const std::vector<site> &sites, size_t first);

} // namespace pgolens

#endif
