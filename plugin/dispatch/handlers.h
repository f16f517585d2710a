/* Interpreters whose handlers are functions, each of which ends in a call of the next. */
#ifndef PGOLENS_PLUGIN_DISPATCH_HANDLERS_H
#define PGOLENS_PLUGIN_DISPATCH_HANDLERS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether CALL, an indirect one in cfun, is such a dispatch.  TARGET is its most frequent one. */
bool is_dispatch_to_handler(gcall *call, cgraph_node *target);

} // namespace pgolens

#endif
