/* A function of a dump as a graph, with its loops and dominators.

   A jump into the middle of a loop, as in a coroutine written with `switch`, is a side entry.
   Such loops are still found, and dominators are those of the graph without side entries. */
#ifndef PGOLENS_EXPLAIN_BLOCK_GRAPH_H
#define PGOLENS_EXPLAIN_BLOCK_GRAPH_H

#include "lib/dump/dump.h"

struct pgolens_node;

struct pgolens_arc {
    struct pgolens_node *source, *destination;
    struct pgolens_arc *next_out, *next_in;
    double guessed; /* probability */
    double count;   /* never below zero, and filled in for a computed goto */
    bool abnormal, side_entry;
};

struct pgolens_node {
    const struct pgolens_dump_block *block;
    struct pgolens_arc *out; /* by rising destination */
    /* The rest is set only in nodes that the entry reaches, and only from those. */
    struct pgolens_arc *in;
    size_t discovery, position;      /* in preorder and in the graph's order, from 1 */
    struct pgolens_node *dominator;  /* the immediate one; null in the entry */
    struct pgolens_node *loop;       /* header of its innermost loop, which may be itself */
    struct pgolens_node *outer_loop; /* in a header: the header of the loop around its own */
    size_t depth;                    /* loops around it */
};

struct pgolens_block_graph {
    size_t node_count, reached_count;
    struct pgolens_node *nodes;  /* by rising block index */
    struct pgolens_node **order; /* the reached ones, in reverse postorder */
};

/* The graph lies in POOL.  Edges that name no block are left out.  False if memory ran out. */
bool pgolens_block_graph_build(void **pool, const struct pgolens_dump_function *function,
                               struct pgolens_block_graph *graph);

/* The node of block INDEX, or null. */
struct pgolens_node *pgolens_block_graph_find(const struct pgolens_block_graph *graph,
                                              uint32_t index);

/* Whether ARC returns to the header of a loop that it lies in. */
static inline bool pgolens_is_back_arc(const struct pgolens_arc *arc)
{
    return arc->source->position >= arc->destination->position;
}

/* Whether NODE lies in the loop of HEADER, at any depth.  A null HEADER is the whole function. */
bool pgolens_loop_contains(const struct pgolens_node *header, const struct pgolens_node *node);

#endif
