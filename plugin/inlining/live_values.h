/* Counts the values that a function keeps in its frame, while its body is at hand.  The figures
   travel with it, since inlining may be decided in lto1. */
#ifndef PGOLENS_PLUGIN_INLINING_LIVE_VALUES_H
#define PGOLENS_PLUGIN_INLINING_LIVE_VALUES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Of cfun. */
void note_live_values();

/* Calls are told apart only by their callee, so a figure has a range.  Neither includes variables
   that lie in memory anyway. */
struct byte_range {
    uint32_t least, most;
};

/* At the point where NODE's own statements need most. */
byte_range peak_live_bytes(cgraph_node *node);

byte_range live_bytes_across(cgraph_edge *call);

/* For each of cfun's blocks, whether a new call there might push reals or vectors into the frame. */
std::vector<bool> find_blocks_holding_reals();

} // namespace pgolens

#endif
