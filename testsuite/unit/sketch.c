#include "testsuite/unit/sketch.h"

#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

/* Each round carries the guess once more around every loop.  A large sketch gets just one. */
enum { WORK = 200000 };

static void propagate_guess(const struct pgolens_dump_function *function, double *sent)
{
    function->blocks[PGOLENS_ENTRY_BLOCK].guessed = 1;
    for (size_t round = 0; round <= WORK / function->edge_count; round++)
        for (size_t i = 0; i < function->edge_count; i++) {
            const struct pgolens_dump_edge *edge = &function->edges[i];
            double flow = function->blocks[edge->source].guessed * edge->guessed;
            function->blocks[edge->destination].guessed += flow - sent[i];
            sent[i] = flow;
        }
}

struct pgolens_dump_function sketch(void **pool, const struct pgolens_dump_edge *edges,
                                    size_t edge_count)
{
    struct pgolens_dump_function function = {.name = "f",
                                             .assembler_name = "f",
                                             .place = {"f.c", 1},
                                             .block_count = 2,
                                             .edge_count = edge_count};
    for (size_t i = 0; i < edge_count; i++) {
        uint32_t last =
            edges[i].source > edges[i].destination ? edges[i].source : edges[i].destination;
        function.block_count = last < function.block_count ? function.block_count : last + 1;
    }
    function.edges = pgolens_pool_copy(pool, edges, edge_count * sizeof *edges);
    function.blocks = pgolens_pool_array(pool, function.block_count, sizeof *function.blocks);
    double *sent = pgolens_pool_array(pool, edge_count, sizeof *sent);
    ck_assert(function.edges && function.blocks && sent);
    for (uint32_t i = 0; i < function.block_count; i++)
        function.blocks[i] =
            (struct pgolens_dump_block){.index = i, .cost = 1, .place = {"f.c", 10 * i}};
    for (size_t i = 0; i < edge_count; i++)
        function.blocks[edges[i].destination].count += edges[i].count;
    function.blocks[PGOLENS_ENTRY_BLOCK].count = edges[0].count;
    propagate_guess(&function, sent);
    return function;
}
