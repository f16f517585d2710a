/* Which function of the profile each function of this unit was in training.

   GCC goes by an ident, which for a static function is a hash of its file's name and the output's.
   We go by the symbol, and look further for a function that has none in the profile. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_LINEAGE_H
#define PGOLENS_PLUGIN_FEEDBACK_LINEAGE_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

struct ancestor {
    const pgolens_unit *unit;
    const pgolens_map_function *function;
    bool only_presumed; /* it had another symbol, or lay in another unit */
};

using lineage = std::unordered_map<cgraph_node *, ancestor>;

/* Without FOLLOW, only symbols count.  If the unit has no profile, but a packed one has some of its
   functions elsewhere, it is ranked as the first of those was. */
lineage trace_lineage(bool follow);

} // namespace pgolens

#endif
