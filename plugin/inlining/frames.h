/* Estimates of stack frames while inlining is being decided: variables in memory, and live values.
   Calls that do not overlap in time share their bytes. */
#ifndef PGOLENS_PLUGIN_INLINING_FRAMES_H
#define PGOLENS_PLUGIN_INLINING_FRAMES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

using call_test = std::function<bool(cgraph_edge *)>;

/* The frame of ROOT with what is inlined into it so far.  In doubt, it errs low. */
uint64_t least_frame_of(cgraph_node *root);

/* What CALL's callee would add to the bytes in use at CALL, if it were inlined, and with it the
   calls in it that pass WILL_FOLLOW.  In doubt, it errs high. */
uint64_t bytes_added_by(cgraph_edge *call, const call_test &will_follow);

/* The bytes of its root's frame that are in use at CALL.  In doubt, it errs high. */
uint64_t bytes_in_use_at(cgraph_edge *call);

} // namespace pgolens

#endif
