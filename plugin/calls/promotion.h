/* Indirect-call promotion:

       f (x);    becomes    if (f == a) a (x); else if (f == b) b (x); else f (x);  */
#ifndef PGOLENS_PLUGIN_CALLS_PROMOTION_H
#define PGOLENS_PLUGIN_CALLS_PROMOTION_H

#include "plugin/feedback/feedback.h"

namespace pgolens
{

/* Decides each indirect call of cfun that ran, from its block's count and GCC's histogram, whose
   values are `profile_id`s.  It takes the histogram of each call that it does not leave to GCC.
   cfun must have a plan; its SSA form and call graph edges are up to date afterwards. */
void promote_calls(const probe_readings &readings);

} // namespace pgolens

#endif
