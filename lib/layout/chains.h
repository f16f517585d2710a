/* Strings a function's blocks into chains, always by the merge that adds most to the score. */
#ifndef PGOLENS_LAYOUT_CHAINS_H
#define PGOLENS_LAYOUT_CHAINS_H

#include "lib/layout/order.h"

enum { PGOLENS_CHAIN_END = -1 };

struct pgolens_chained_block {
    int32_t previous, next;
    double density; /* of its chain: runs for each byte */
};

/* One for each block, in POOL; null when memory runs out.  Block 0 starts a chain.  The counts of
   CODE are below 2^32, and so are the sums of its jumps' counts and of its sizes. */
struct pgolens_chained_block *pgolens_chain_blocks(const struct pgolens_code *code, void **pool);

#endif
