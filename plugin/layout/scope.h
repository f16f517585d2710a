/* Which functions have their code laid out by us. */
#ifndef PGOLENS_PLUGIN_LAYOUT_SCOPE_H
#define PGOLENS_PLUGIN_LAYOUT_SCOPE_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

/* That of cfun, if it has counts and is compiled for speed; else null. */
const plan *plan_for_layout();

/* Of cfun's blocks; 0 if none is hot. */
uint64_t largest_hot_count();

} // namespace pgolens

#endif
