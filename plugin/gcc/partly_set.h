/* GCC sees from a function's branches that a variable is read only where it was set.  Once we have
   changed them it may not, and its false warning would end a build with -Werror. */
#ifndef PGOLENS_PLUGIN_GCC_PARTLY_SET_H
#define PGOLENS_PLUGIN_GCC_PARTLY_SET_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether VALUE is that of a variable before it is set. */
bool is_undefined(tree value);

/* Turns -Wmaybe-uninitialized off for cfun's variables that are set on some paths only. */
void trust_partly_set_variables();

} // namespace pgolens

#endif
