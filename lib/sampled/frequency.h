/* How often each block runs for one entry to its function, given the probabilities of edges. */
#ifndef PGOLENS_SAMPLED_FREQUENCY_H
#define PGOLENS_SAMPLED_FREQUENCY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Blocks are numbered in reverse postorder from the entry, 0, so an edge that does not lead to a
   higher number closes a loop. */
struct pgolens_likely_edge {
    uint32_t source, destination;
    double probability;
};

/* A loop with no way out is taken to run this often, as in GCC. */
enum { PGOLENS_MOST_GUESSED_TRIPS = 100 };

/* EDGES are sorted by source.  Exact unless a loop has several entries.  Fails only when memory
   runs out. */
bool pgolens_frequencies(const struct pgolens_likely_edge *edges, size_t edge_count,
                         double *frequencies, size_t block_count);

#endif
