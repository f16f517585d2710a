#include "lib/dump/stock_function.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pgolens/bytes.h"
#include "lib/dump/edge_solver.h"
#include "lib/support/pool.h"

/* Rows have three decimal places: below this, the ratio of two frequencies is mostly rounding. */
static const double LEAST_TELLING_FREQUENCY = 0.02;

struct assembly {
    struct pgolens_stock_function *parts;
    struct pgolens_dump_function *function;
    struct pgolens_dump_block **blocks; /* by index */
    double *totals;
    struct pgolens_edge_flow *counts, *guesses; /* in the order of the successors */
};

static int by_ends(const void *left, const void *right)
{
    const struct pgolens_stock_edge *a = left, *b = right;
    if (a->source != b->source)
        return a->source < b->source ? -1 : 1;
    return (a->destination > b->destination) - (a->destination < b->destination);
}

static void sort_edges(struct pgolens_stock_edges *edges)
{
    if (edges->count)
        qsort(edges->items, edges->count, sizeof *edges->items, by_ends);
}

static double value_of(const struct pgolens_stock_edges *edges,
                       const struct pgolens_stock_edge *key)
{
    const struct pgolens_stock_edge *found =
        edges->count ? bsearch(key, edges->items, edges->count, sizeof *key, by_ends) : NULL;
    return found ? found->value : NAN;
}

/* GCC numbers the blocks without gaps before it reads a profile. */
static bool index_blocks(const struct assembly *assembly)
{
    size_t count = assembly->function->block_count;
    for (size_t i = 0; i < count; i++) {
        struct pgolens_dump_block *block = &assembly->function->blocks[i];
        if (block->index >= count || assembly->blocks[block->index])
            return false;
        assembly->blocks[block->index] = block;
    }
    const struct pgolens_stock_edges *edges = &assembly->parts->successors;
    for (size_t i = 0; i < edges->count; i++)
        if (edges->items[i].source >= count || edges->items[i].destination >= count)
            return false;
    return edges->count > 0;
}

static bool precedes(struct pgolens_place place, struct pgolens_place other)
{
    return !other.line || (place.line < other.line && !strcmp(place.file, other.file));
}

/* A block takes the place of its last statement, which in a branch is the test.  The function
   takes its lowest line. */
static void place_blocks(const struct assembly *assembly)
{
    struct pgolens_dump_function *function = assembly->function;
    for (size_t i = 0; i < assembly->parts->statement_count; i++) {
        const struct pgolens_stock_statement *statement = &assembly->parts->statements[i];
        if (statement->block >= function->block_count)
            continue;
        struct pgolens_dump_block *block = assembly->blocks[statement->block];
        block->cost += statement->cost;
        if (statement->place.line)
            block->place = statement->place;
        if (statement->place.line && precedes(statement->place, function->place))
            function->place = statement->place;
    }
    for (size_t i = 0; i < function->block_count; i++)
        if (!function->blocks[i].place.line)
            function->blocks[i].place = function->place;
}

/* GCC adds an edge to the exit after each call, for the case that it does not return. */
static bool is_fake(const struct pgolens_stock_edges *successors, size_t i)
{
    const struct pgolens_stock_edge *edge = &successors->items[i];
    return edge->destination == PGOLENS_EXIT_BLOCK && i + 1 < successors->count &&
           edge[1].source == edge->source;
}

/* GCC adds an edge from the entry to each label of a computed goto.  EDGES are sorted, and the
   real one leads to the lowest block. */
static void drop_fake_entries(struct pgolens_stock_edges *edges)
{
    while (edges->count > 1 && edges->items[1].source == PGOLENS_ENTRY_BLOCK) {
        edges->items[1] = edges->items[0];
        edges->items++;
        edges->count--;
    }
}

static bool solve(const struct assembly *assembly)
{
    const struct pgolens_stock_function *parts = assembly->parts;
    size_t block_count = assembly->function->block_count, edge_count = parts->successors.count;
    for (size_t i = 0; i < edge_count; i++) {
        const struct pgolens_stock_edge *edge = &parts->successors.items[i];
        double odds = is_fake(&parts->successors, i) ? 0 : value_of(&parts->odds, edge);
        assembly->counts[i] = (struct pgolens_edge_flow){edge->source, edge->destination,
                                                         value_of(&parts->counts, edge)};
        assembly->guesses[i] = assembly->counts[i];
        assembly->guesses[i].flow = odds * assembly->blocks[edge->source]->guessed;
    }
    for (size_t i = 0; i < block_count; i++)
        assembly->totals[i] = (double)assembly->blocks[i]->count;
    if (!pgolens_solve_edges(assembly->totals, block_count, assembly->counts, edge_count))
        return false;
    for (size_t i = 0; i < block_count; i++)
        assembly->totals[i] = assembly->blocks[i]->guessed;
    return pgolens_solve_edges(assembly->totals, block_count, assembly->guesses, edge_count);
}

/* Odds that the dump does not tell are taken as measured, so that they are never blamed. */
static double guessed_odds(const struct assembly *assembly, size_t i, double count)
{
    const struct pgolens_stock_edge *edge = &assembly->parts->successors.items[i];
    const struct pgolens_dump_block *source = assembly->blocks[edge->source];
    double odds = value_of(&assembly->parts->odds, edge);
    if (isnan(odds) && source->guessed >= LEAST_TELLING_FREQUENCY)
        odds = assembly->guesses[i].flow / source->guessed;
    if (isnan(odds))
        odds = count / fmax((double)source->count, 1);
    return fmin(fmax(odds, 0), 1);
}

static void make_edges(const struct assembly *assembly)
{
    const struct pgolens_stock_edges *successors = &assembly->parts->successors;
    struct pgolens_dump_function *function = assembly->function;
    for (size_t i = 0; i < successors->count; i++) {
        const struct pgolens_stock_edge *edge = &successors->items[i];
        double count = fmin(fmax(assembly->counts[i].flow, 0), 0x1p62);
        if (!is_fake(successors, i))
            function->edges[function->edge_count++] =
                (struct pgolens_dump_edge){edge->source, edge->destination,
                                           guessed_odds(assembly, i, count), (int64_t)count, false};
    }
}

static int by_source(const void *key, const void *edge)
{
    uint32_t a = *(const uint32_t *)key, b = ((const struct pgolens_dump_edge *)edge)->source;
    return (a > b) - (a < b);
}

/* GCC splits edges before it votes again for the dump; such an edge is known by its count. */
static const struct pgolens_dump_edge *voted_edge(const struct pgolens_dump_function *function,
                                                  const struct pgolens_stock_vote *vote)
{
    uint32_t source = vote->heuristic.source;
    const struct pgolens_dump_edge *first = function->edges, *end = first + function->edge_count;
    const struct pgolens_dump_edge *found = NULL,
                                   *edge = bsearch(&source, first, function->edge_count,
                                                   sizeof *first, by_source);
    while (edge && edge > first && edge[-1].source == source)
        edge--;
    for (; edge && edge < end && edge->source == source; edge++) {
        if (edge->destination == vote->heuristic.destination)
            return edge;
        found = edge->count == vote->taken ? edge : found;
    }
    return found;
}

/* By that second vote, newer GCCs have learnt the trip counts from the profile. */
static bool is_hindsight(const struct pgolens_dump_heuristic *vote,
                         const struct pgolens_dump_edge *edge)
{
    return !strcmp(vote->name, "guessed loop iterations") &&
           fabs(vote->probability - edge->guessed) > 0.001;
}

static void make_heuristics(const struct assembly *assembly)
{
    struct pgolens_dump_function *function = assembly->function;
    for (size_t i = 0; i < assembly->parts->vote_count; i++) {
        const struct pgolens_stock_vote *vote = &assembly->parts->votes[i];
        const struct pgolens_dump_edge *edge = voted_edge(function, vote);
        if (edge && !is_hindsight(&vote->heuristic, edge)) {
            function->heuristics[function->heuristic_count] = vote->heuristic;
            function->heuristics[function->heuristic_count++].destination = edge->destination;
        }
    }
}

static bool assemble(const struct assembly *assembly, struct pgolens_error *error)
{
    struct pgolens_dump_function *function = assembly->function;
    if (!assembly->blocks || !assembly->totals || !assembly->counts || !assembly->guesses ||
        !function->edges || !function->heuristics)
        return pgolens_out_of_memory(error);
    if (!index_blocks(assembly))
        return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "the rows of %.100s do not fit its body",
                            function->assembler_name);
    sort_edges(&assembly->parts->successors);
    drop_fake_entries(&assembly->parts->successors);
    sort_edges(&assembly->parts->counts);
    sort_edges(&assembly->parts->odds);
    place_blocks(assembly);
    if (!solve(assembly))
        return pgolens_out_of_memory(error);
    make_edges(assembly);
    make_heuristics(assembly);
    return true;
}

bool pgolens_stock_function_finish(void **pool, struct pgolens_stock_function *parts,
                                   struct pgolens_dump_function *function,
                                   struct pgolens_error *error)
{
    void *scratch = NULL;
    size_t blocks = function->block_count, edges = parts->successors.count;
    struct assembly assembly = {
        parts,
        function,
        pgolens_pool_array(&scratch, blocks, sizeof(struct pgolens_dump_block *)),
        pgolens_pool_array(&scratch, blocks, sizeof *assembly.totals),
        pgolens_pool_array(&scratch, edges, sizeof *assembly.counts),
        pgolens_pool_array(&scratch, edges, sizeof *assembly.guesses)};
    function->edges = pgolens_pool_array(pool, edges, sizeof *function->edges);
    function->heuristics =
        pgolens_pool_array(pool, parts->vote_count, sizeof *function->heuristics);
    bool whole = assemble(&assembly, error);
    pgolens_pool_free(&scratch);
    return whole;
}
