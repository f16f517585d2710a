/* Where a block's count and the edges into it disagree, which of the two GCC has spoilt. */
#ifndef PGOLENS_LAYOUT_RECOUNT_H
#define PGOLENS_LAYOUT_RECOUNT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether COUNT gives way to what flows into its block. */
bool pgolens_count_is_wrong(uint64_t count, uint64_t inflow, bool has_one_way_in);

struct pgolens_case {
    uint64_t count; /* of the block that the edge leads to */
    bool is_shared; /* other edges lead there too */
    double probability;
};

/* GCC gives the edges of a jump table even odds, but its cases keep their true counts.  Sets the
   probabilities from those, for a table that is entered COUNT times.  False if they agreed. */
bool pgolens_mend_cases(uint64_t count, struct pgolens_case *cases, size_t case_count);

/* The largest hot dispatch that each handler gets a copy of, in lengths of a jump: a cache line. */
enum { PGOLENS_MOST_DISPATCH_SIZE = 32 };

#endif
