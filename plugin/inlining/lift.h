/* After GCC's inliner: inlines hot calls that it refused only for their size, or as cold.
   Under -flto this runs in lto1, which sees the call graph but no statements. */
#ifndef PGOLENS_PLUGIN_INLINING_LIFT_H
#define PGOLENS_PLUGIN_INLINING_LIFT_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

unsigned lift_inline_limits();

} // namespace pgolens

#endif
