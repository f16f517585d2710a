/* The order of a function's blocks that has the most fall-through and the shortest jumps.  That is
   the extended travelling-salesman objective of Newell and Pupyrev (arXiv 1809.04676). */
#ifndef PGOLENS_LAYOUT_ORDER_H
#define PGOLENS_LAYOUT_ORDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct pgolens_code_block {
    uint64_t count;
    uint32_t bytes;
};

enum pgolens_jump_kind {
    PGOLENS_JUMP_ALWAYS,      /* the block's one way on */
    PGOLENS_JUMP_CONDITIONAL, /* either way of a branch */
    PGOLENS_JUMP_INDIRECT     /* taken wherever its target lies */
};

struct pgolens_jump {
    uint32_t from, to;
    uint64_t count;
    enum pgolens_jump_kind kind;
};

/* The blocks are numbered in the order that they have now. */
struct pgolens_code {
    const struct pgolens_code_block *blocks;
    const struct pgolens_jump *jumps;
    uint32_t block_count, jump_count;
};

struct pgolens_order_verdict {
    bool reorder; /* false if the present order is as good, or memory ran out */
    uint64_t taken_before, taken_after; /* jumps that run and do not fall through */
};

/* Fills ORDER with the numbers of all blocks.  Block 0 stays first, and those that never ran come
   last, in the order that they had.  The time grows as the size of CODE. */
struct pgolens_order_verdict pgolens_order_blocks(const struct pgolens_code *code, uint32_t *order);

#endif
