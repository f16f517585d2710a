/* GCC lets two variables share a stack slot unless one is mentioned while the other lives.  If a
   scope is entered twice, an address that was computed the first time may be reused the second, and
   then nothing mentions its variable.  Making that computation unconditional invites this. */
#ifndef PGOLENS_PLUGIN_GCC_SCOPES_H
#define PGOLENS_PLUGIN_GCC_SCOPES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether VALUE may point to a variable of cfun that is used after its life has ended, as when
   its scope is entered again, and whether such an end can follow WHERE. */
bool may_point_into_repeated_scope(tree value, basic_block where);

} // namespace pgolens

#endif
