/* Inner loops first: one pass through a loop's body gives the chance of coming round again, and so
   its trips; from then on its header multiplies whatever reaches it by those. */
#include "lib/sampled/frequency.h"

#include <stdlib.h>

struct block {
    size_t first_edge;
    uint32_t end; /* one past its last latch; 0 unless it is a loop's header */
    double trips;
};

/* Runs FIRST once, and the blocks below END after it.  Returns the chance of coming back to it. */
static double flow_from(const struct pgolens_likely_edge *edges, const struct block *blocks,
                        uint32_t first, uint32_t end, double *frequencies)
{
    double back = 0;
    for (uint32_t at = first; at < end; at++)
        frequencies[at] = at == first;
    for (uint32_t at = first; at < end; at++) {
        frequencies[at] *= blocks[at].trips;
        for (size_t i = blocks[at].first_edge; i < blocks[at + 1].first_edge; i++) {
            double flow = frequencies[at] * edges[i].probability;
            if (edges[i].destination == first)
                back += flow;
            else if (edges[i].destination > at && edges[i].destination < end)
                frequencies[edges[i].destination] += flow;
        }
    }
    return back;
}

bool pgolens_frequencies(const struct pgolens_likely_edge *edges, size_t edge_count,
                         double *frequencies, size_t block_count)
{
    struct block *blocks = calloc(block_count + 1, sizeof *blocks);
    if (!blocks)
        return false;
    size_t next = 0;
    for (uint32_t at = 0; at <= block_count; at++) {
        blocks[at].first_edge = next;
        blocks[at].trips = 1;
        for (; next < edge_count && edges[next].source == at; next++)
            if (edges[next].destination <= at)
                blocks[edges[next].destination].end = at + 1;
    }
    for (uint32_t header = (uint32_t)block_count; header-- > 0;)
        if (blocks[header].end) {
            double leaves = 1 - flow_from(edges, blocks, header, blocks[header].end, frequencies);
            blocks[header].trips =
                leaves > 1.0 / PGOLENS_MOST_GUESSED_TRIPS ? 1 / leaves : PGOLENS_MOST_GUESSED_TRIPS;
        }
    flow_from(edges, blocks, 0, (uint32_t)block_count, frequencies);
    free(blocks);
    return true;
}
