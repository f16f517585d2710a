/* Where calling contexts lie in a unit's .gcda: the runtime writes what lib/ reads.

   They are the record of a function that does not exist, like the unit map, so libgcov, gcov-tool
   and `pgolens merge` add them up from run to run.
     ident           PGOLENS_CONTEXT_RECORD_IDENT
     line checksum   PGOLENS_CONTEXT_VERSION
     CFG checksum    the low half of pgolens_hash (0, table bytes)
     ior counters    the table of functions, their calls and their uses of constants (table.h)
     top-N           for each function of the table, in its order, these sites:
       PGOLENS_CONTEXT_DEPTH          the n-th gives each context's n-th frame, nearest caller first
       one for each arc counter       that counter, for each context's id
       PGOLENS_CONTEXT_TARGET_SITES   for each indirect call: its targets in each context
   An execution is counted in one context only: the longest that was kept. */
#ifndef PGOLENS_CONTEXTS_LAYOUT_H
#define PGOLENS_CONTEXTS_LAYOUT_H

#include <stdint.h>

#define PGOLENS_CONTEXT_RECORD_IDENT 0xf0c01e26U

enum {
    PGOLENS_CONTEXT_VERSION = 2,
    PGOLENS_CONTEXT_DEPTH = 6,
    PGOLENS_CONTEXT_TARGET_SITES = 4,
    PGOLENS_CONTEXT_MOST_CALLS = 1 << 12, /* in one function; later ones start no context */
    PGOLENS_CONTEXT_ID_SHIFT = 44
};

/* A frame is one call: the key of the function that makes it, and its number there. */
#define PGOLENS_FRAME(key, call) ((uint64_t)(call) << 32 | (uint32_t)(key))
#define PGOLENS_FRAME_KEY(frame) ((uint32_t)(frame))
#define PGOLENS_FRAME_CALL(frame) ((uint32_t)((frame) >> 32) % PGOLENS_CONTEXT_MOST_CALLS)

/* Every value has a context's id in its high bits; below is a frame, a target's ident, or 0. */
#define PGOLENS_CONTEXT_VALUE(id, detail) ((uint64_t)(id) << PGOLENS_CONTEXT_ID_SHIFT | (detail))
#define PGOLENS_CONTEXT_ID(value) ((uint32_t)((uint64_t)(value) >> PGOLENS_CONTEXT_ID_SHIFT))
#define PGOLENS_CONTEXT_DETAIL(value)                                                              \
    ((uint64_t)(value) & (((uint64_t)1 << PGOLENS_CONTEXT_ID_SHIFT) - 1))

#define PGOLENS_CONTEXT_SITES(counters, indirect_calls)                                            \
    (PGOLENS_CONTEXT_DEPTH + (uint64_t)(counters) +                                                \
     PGOLENS_CONTEXT_TARGET_SITES * (uint64_t)(indirect_calls))

#endif
