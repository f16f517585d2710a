/* Under -flto: a call in one unit reaches the copy that another unit made for it.

   The two never refer to each other, so any mix of objects links.  The copy is a hidden symbol that
   nothing uses, and the link drops it unless it finds the caller's request. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_LINK_H
#define PGOLENS_PLUGIN_CONTEXTS_LINK_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Makes COPY, of ORIGINAL, findable as that for the context ID. */
void offer_copy(cgraph_node *copy, cgraph_node *original, uint64_t id);

/* Asks, for each of these calls in cfun, that it be sent to the copy for the context of that id. */
void request_copies(const std::vector<std::pair<gcall *, uint64_t>> &calls);

/* In lto1: grants the requests. */
unsigned link_copies();

} // namespace pgolens

#endif
