/* An empty asm that passes one value on, so that GCC cannot tell where it came from. */
#ifndef PGOLENS_PLUGIN_SELECTS_BARRIER_H
#define PGOLENS_PLUGIN_SELECTS_BARRIER_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Defines RESULT as VALUE. */
gasm *build_barrier(tree result, tree value);

bool is_barrier(gimple *statement);

/* An empty volatile asm, which keeps its block from being if-converted. */
gasm *build_pin();

} // namespace pgolens

#endif
