/* Which functions have their code laid out by us. */
#ifndef PGOLENS_PLUGIN_LAYOUT_SCOPE_H
#define PGOLENS_PLUGIN_LAYOUT_SCOPE_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

/* The plan of cfun, if it has counts and its arguments allow DECISION; else null. */
const plan *plan_allowing(bool settings::*decision);

/* The same, if cfun is also compiled for speed at -O2 or above. */
const plan *plan_for_layout(bool settings::*decision);

/* Of cfun's blocks; 0 if none is hot. */
uint64_t largest_hot_count();

} // namespace pgolens

#endif
