/* Which functions may be on the stack more than once.  Whatever their frames gain, deep recursion
   multiplies, and an input that fitted the stack then overflows it. */
#ifndef PGOLENS_PLUGIN_INLINING_RECURSION_H
#define PGOLENS_PLUGIN_INLINING_RECURSION_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Those on a cycle of the call graph as it is now.  A call through a pointer, or into code that GCC
   does not see, may reach any function whose address is taken or whose name is public. */
std::set<tree> find_recursive_functions();

/* A pass before GCC's inliner.  It marks them, and keeps that inliner from growing their frames by
   the calls that we made direct or hot, or sent to a copy.  Those get CIF_UNSPECIFIED. */
unsigned protect_recursive_frames();

/* Once that pass has run. */
bool may_be_recursive(tree function);

/* Whether that pass refused CALL.  It may now lie in another function, or turn out to have room. */
bool was_held_back(cgraph_edge *call);

/* Whether inlining CALL may add to its caller's frame, by variables or by spills. */
bool may_add_to_frame(cgraph_edge *call);

/* Whether CALL may be inlined, as far as recursion goes.  FRAME_BEFORE is the estimate for the
   function that it lies in, as GCC's inliner left it. */
bool has_room_for(cgraph_edge *call, uint64_t frame_before);

/* A local whose address goes to a call rules out every tail call, unless that call is inlined.  The
   first marks cfun, while its body is at hand.  The second tells whether CALL may be such a one in a
   recursive function, which only our trimming kept GCC from inlining. */
void note_fragile_tail_calls();
bool may_keep_tail_call(cgraph_edge *call);

} // namespace pgolens

#endif
