/* Estimates of stack frames while inlining is being decided.  Values that are not alive at the same
   time share their bytes; a variable in memory shares them with none. */
#ifndef PGOLENS_PLUGIN_INLINING_FRAMES_H
#define PGOLENS_PLUGIN_INLINING_FRAMES_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/inlining/frame.h"
}

namespace pgolens
{

using call_test = std::function<bool(cgraph_edge *)>;

/* What the values of ROOT need, with what is inlined into it so far.  In doubt, it errs low. */
uint64_t least_frame_of(cgraph_node *root);

/* What CALL's callee would bring, if it were inlined, and with it the calls in it that pass
   WILL_FOLLOW.  In doubt, it errs high. */
pgolens_frame_need need_of(cgraph_edge *call, const call_test &will_follow);

/* The bytes of its root's values that are alive at CALL.  In doubt, it errs high. */
uint64_t bytes_in_use_at(cgraph_edge *call);

} // namespace pgolens

#endif
