/* Rewrites the copy of a structure that fits a register as a load and a store of an integer. */
#ifndef PGOLENS_PLUGIN_SELECTS_SMALL_COPY_H
#define PGOLENS_PLUGIN_SELECTS_SMALL_COPY_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

bool is_small_copy(gimple *statement);
void copy_as_integer(gimple *copy);

} // namespace pgolens

#endif
