/* What rules inlining out, however much it would gain. */
#ifndef PGOLENS_PLUGIN_INLINING_OBSTACLES_H
#define PGOLENS_PLUGIN_INLINING_OBSTACLES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* The function that CALL now lies in. */
inline cgraph_node *root_of(cgraph_edge *call)
{
    return call->caller->inlined_to ? call->caller->inlined_to : call->caller;
}

/* For a call that GCC refused only for its cost.  Null if nothing is in the way. */
const char *obstacle_to(cgraph_edge *call);

} // namespace pgolens

#endif
