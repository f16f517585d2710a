/* What a stock dump says of one function, before it is put together. */
#ifndef PGOLENS_DUMP_STOCK_FUNCTION_H
#define PGOLENS_DUMP_STOCK_FUNCTION_H

#include "lib/dump/dump.h"

/* A number that belongs to the edge from SOURCE to DESTINATION. */
struct pgolens_stock_edge {
    uint32_t source, destination;
    double value;
};

struct pgolens_stock_edges {
    size_t count;
    struct pgolens_stock_edge *items;
};

struct pgolens_stock_statement {
    uint32_t block;
    struct pgolens_place place; /* line 0 if it has none */
    uint32_t cost;
};

struct pgolens_stock_vote {
    struct pgolens_dump_heuristic heuristic;
    int64_t taken;
};

struct pgolens_stock_function {
    struct pgolens_stock_edges successors; /* with the fake edges to the exit; no values */
    struct pgolens_stock_edges counts;     /* of the edges that had a counter */
    struct pgolens_stock_edges odds;       /* guessed, of the edges of conditions */
    size_t statement_count, vote_count;
    struct pgolens_stock_statement *statements;
    struct pgolens_stock_vote *votes;
};

/* Gives FUNCTION, which has its rows, its costs, places, edges and heuristics.  They lie in POOL.
 */
bool pgolens_stock_function_finish(void **pool, struct pgolens_stock_function *parts,
                                   struct pgolens_dump_function *function,
                                   struct pgolens_error *error);

#endif
