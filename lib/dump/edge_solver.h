/* Works out what flows along edges from what flows through blocks. */
#ifndef PGOLENS_DUMP_EDGE_SOLVER_H
#define PGOLENS_DUMP_EDGE_SOLVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct pgolens_edge_flow {
    uint32_t source, destination; /* below the number of blocks */
    double flow;                  /* NaN if unknown */
};

/* Fills each unknown flow that follows from the edges into a block, and those out of it, adding up
   to its entry in BLOCKS.  The entry and the exit are not used.  False if memory ran out. */
bool pgolens_solve_edges(const double *blocks, size_t block_count, struct pgolens_edge_flow *edges,
                         size_t edge_count);

#endif
