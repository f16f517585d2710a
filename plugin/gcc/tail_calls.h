/* Where a tail call may arise, before GCC has looked for them. */
#ifndef PGOLENS_PLUGIN_GCC_TAIL_CALLS_H
#define PGOLENS_PLUGIN_GCC_TAIL_CALLS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether a path leads from START to the return, with no call or store on it. */
bool leads_quietly_to_return(basic_block start);

/* Whether a path comes from a call, meets another one, and does nothing else up to HEAD's end. */
bool comes_quietly_from_call(basic_block head);

/* Whether CALL is the last thing that cfun does on some path. */
bool is_last_effect(gimple *call);

/* Whether any call is. */
bool may_end_in_call();

/* Whether cfun has a variable whose address may rule tail calls out. */
bool has_local_in_memory();

} // namespace pgolens

#endif
