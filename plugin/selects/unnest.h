/* Makes a hammock of a loop whose two latches GCC has taken for two nested loops.

   `outer` holds nothing but PHIs.  The arm that went to `inner` goes to it instead:

       outer <---.               outer <---.--.
         |       |                 |       |  |
       inner <-. |               inner     |  |
         |     | |       =>        |       |  |
        head --+-'                head ----+--'                                         */
#ifndef PGOLENS_PLUGIN_SELECTS_UNNEST_H
#define PGOLENS_PLUGIN_SELECTS_UNNEST_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* The edge to `inner`, if HEAD ends such a loop; else null. */
edge inner_latch_from(basic_block head);

/* The caller must update virtual operands and loops. */
void unnest(edge inner_latch);

} // namespace pgolens

#endif
