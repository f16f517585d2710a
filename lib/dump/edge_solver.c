#include "lib/dump/edge_solver.h"

#include <math.h>
#include <stdlib.h>

#include "lib/dump/dump.h"

/* The edges into one block, or those out of it. */
struct side {
    double left;    /* flow that the known ones do not account for */
    size_t unknown; /* how many are not known */
    size_t which;   /* the XOR of their numbers, which names the last one */
};

static size_t side_out(const struct pgolens_edge_flow *edge)
{
    return 2 * (size_t)edge->source;
}

static size_t side_in(const struct pgolens_edge_flow *edge)
{
    return 2 * (size_t)edge->destination + 1;
}

static void settle(struct side *side, size_t edge, double flow)
{
    side->left -= flow;
    side->unknown--;
    side->which ^= edge;
}

bool pgolens_solve_edges(const double *blocks, size_t block_count, struct pgolens_edge_flow *edges,
                         size_t edge_count)
{
    struct side *sides = calloc(2 * block_count + 1, sizeof *sides);
    if (!sides)
        return false;
    for (size_t i = 0; i < 2 * block_count; i++)
        sides[i].left = blocks[i / 2];
    for (size_t i = 0; i < 2 * edge_count; i++) {
        const struct pgolens_edge_flow *edge = &edges[i / 2];
        struct side *side = &sides[i % 2 ? side_in(edge) : side_out(edge)];
        side->unknown++;
        side->which ^= i / 2;
        if (!isnan(edge->flow))
            settle(side, i / 2, edge->flow);
    }
    /* Solving an edge can leave only its other end with one unknown, so that is tried next. */
    for (size_t start = 0; start < 2 * block_count; start++)
        for (size_t at = start; sides[at].unknown == 1 && at / 2 > PGOLENS_EXIT_BLOCK;) {
            size_t solved = sides[at].which;
            struct pgolens_edge_flow *edge = &edges[solved];
            edge->flow = fmax(sides[at].left, 0);
            settle(&sides[side_out(edge)], solved, edge->flow);
            settle(&sides[side_in(edge)], solved, edge->flow);
            at = at == side_out(edge) ? side_in(edge) : side_out(edge);
        }
    free(sides);
    return true;
}
