/* How a guard names a function of another unit: by a hidden alias, which that unit defines.

   The caller's unit defines it too, weakly, at an address that is no function's.  A guard calls the
   very address that it has just found in the pointer, so an alias that nobody else defines, or that
   names another function than in training, costs only speed. */
#ifndef PGOLENS_PLUGIN_CALLS_ALIASES_H
#define PGOLENS_PLUGIN_CALLS_ALIASES_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* Declares the alias of TARGET, which the profile calls IDENT, as a function of TYPE.  Under -flto
   its address may be null, since a link without the plugin leaves it undefined. */
cgraph_node *declare_alias(const pgolens_target &target, uint32_t ident, tree type);

/* These two define the aliases that other units' guards may use. */
unsigned choose_aliases();
void write_aliases();

unsigned bind_aliases();

} // namespace pgolens

#endif
