/* What rules inlining out, however much it would gain. */
#ifndef PGOLENS_PLUGIN_INLINING_OBSTACLES_H
#define PGOLENS_PLUGIN_INLINING_OBSTACLES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* For a call that GCC refused only for its cost.  Null if nothing is in the way.
   FRAME_BEFORE is the estimate for its root, as GCC's inliner left it. */
const char *obstacle_to(cgraph_edge *call, uint64_t frame_before);

} // namespace pgolens

#endif
