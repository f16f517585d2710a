/* A function of a dump as a graph, with its dominators and its natural loops. */
#ifndef PGOLENS_BLOCK_GRAPH_H
#define PGOLENS_BLOCK_GRAPH_H

#include "dump.h"

struct pgolens_node;

struct pgolens_arc {
    struct pgolens_node *source, *destination;
    struct pgolens_arc *next_out, *next_in;
    const struct pgolens_dump_edge *edge;
};

struct pgolens_node {
    const struct pgolens_dump_block *block;
    struct pgolens_arc *out, *in;
    /* The rest is set only in nodes that the entry reaches. */
    size_t position;                 /* in the graph's order, from 1 */
    struct pgolens_node *dominator;  /* the immediate one; null in the entry */
    struct pgolens_node *loop;       /* header of its innermost loop, which may be itself */
    struct pgolens_node *outer_loop; /* in a header: the header of the loop around its own */
    size_t depth;                    /* loops around it */
    size_t first_dominated, dominated_count; /* its subtree, in a preorder of the dominator tree */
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

bool pgolens_dominates(const struct pgolens_node *above, const struct pgolens_node *below);

/* Whether NODE lies in the loop of HEADER, at any depth.  A null HEADER is the whole function. */
bool pgolens_loop_contains(const struct pgolens_node *header, const struct pgolens_node *node);

#endif
