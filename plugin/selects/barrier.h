/* What keeps GCC from undoing a decision.  None of it is left in the final code.

   A barrier passes one value on, so that GCC cannot tell where it came from.  Until the last GIMPLE
   pass it is a call of .LAUNDER: through an asm, whatever the value points to would escape.  It then
   becomes an asm, which `combine` cannot see through either, and after that pass a move. */
#ifndef PGOLENS_PLUGIN_SELECTS_BARRIER_H
#define PGOLENS_PLUGIN_SELECTS_BARRIER_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Defines RESULT as VALUE. */
gimple *build_barrier(tree result, tree value);

/* Defines RESULT as an address that may be written and is never read.  It gets its stack slot only
   after expansion, when tail calls and the stack protector have been decided. */
gimple *build_spare_address(tree result);

/* Either of those two. */
bool is_barrier(gimple *statement);

/* An empty volatile asm, which keeps its block from being if-converted. */
gimple *build_pin();

/* Each is a pass, in this order. */
unsigned lower_barriers();
unsigned allocate_spare_slot();
unsigned remove_barriers();
unsigned remove_pins();

} // namespace pgolens

#endif
