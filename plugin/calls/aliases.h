/* How a guard names a function of another unit, under -flto: by a weak name of ours, which lto1
   makes another spelling of the function's own.

   No object ever defines that name as the function, so it cannot be why a link fails, and no tool
   shows it.  Where it stays unbound it is no function's address, which costs only speed. */
#ifndef PGOLENS_PLUGIN_CALLS_ALIASES_H
#define PGOLENS_PLUGIN_CALLS_ALIASES_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* Declares the alias of TARGET, which the profile calls IDENT, as a function of TYPE.  Its address
   may be null, since a link without the plugin leaves it undefined. */
cgraph_node *declare_alias(const pgolens_target &target, uint32_t ident, tree type);

unsigned bind_aliases();

/* For the aliases that the code still refers to. */
void write_stand_ins();

} // namespace pgolens

#endif
