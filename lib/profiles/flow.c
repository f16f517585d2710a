#include "lib/profiles/flow.h"

#include <stdlib.h>
#include <string.h>

enum { ENTRY = 0, EXIT = 1 };

/* The uncounted arcs form a tree, which is solved from its leaves inwards.  Sums wrap, so that no
   counter can make them undefined. */
struct node {
    uint64_t surplus;    /* known inflow less known outflow */
    uint32_t open_count; /* unsolved arcs that touch it */
    uint32_t open_xor;   /* of their numbers: the last one's number, when one is left */
};

/* What leaves the exit comes back to the entry, so the two are one node: the tree's root. */
static uint32_t node_of(uint32_t block)
{
    return block == EXIT ? ENTRY : block;
}

static bool reserve(struct pgolens_flow *flow, const struct pgolens_map_function *map)
{
    size_t size = map->block_count * (sizeof(struct node) + sizeof(int64_t)) +
                  (map->arc_count + (size_t)1) * sizeof(int64_t);
    if (size > flow->capacity) {
        free(flow->storage);
        flow->storage = malloc(size);
        flow->capacity = flow->storage ? size : 0;
    }
    if (!flow->storage)
        return false;
    flow->blocks = memset(flow->storage, 0, size);
    flow->arcs = flow->blocks + map->block_count;
    return true;
}

static void settle(struct node *nodes, const struct pgolens_map_arc *arc, uint64_t count)
{
    nodes[node_of(arc->source)].surplus -= count;
    nodes[node_of(arc->destination)].surplus += count;
}

static void mark_open(struct node *nodes, const struct pgolens_map_arc *arc, uint32_t number,
                      int change)
{
    const uint32_t ends[] = {node_of(arc->source), node_of(arc->destination)};
    for (size_t i = 0; i < 2; i++) {
        nodes[ends[i]].open_count += (uint32_t)change;
        nodes[ends[i]].open_xor ^= number;
    }
}

/* False if the counters do not fit the map. */
static bool solve_arcs(const struct pgolens_map_function *map,
                       const struct pgolens_counters *counters, int64_t *arcs)
{
    struct node *nodes = (struct node *)(arcs + map->arc_count);
    uint32_t counted = 0, solved = 0;
    for (uint32_t i = 0; i < map->arc_count; i++) {
        if (!map->arcs[i].counted) {
            mark_open(nodes, &map->arcs[i], i, 1);
            continue;
        }
        if (counted == counters->count)
            return false;
        arcs[i] = counters->values ? counters->values[counted] : 0;
        counted++;
        settle(nodes, &map->arcs[i], (uint64_t)arcs[i]);
    }
    for (uint32_t block = EXIT + 1; block < map->block_count; block++) {
        for (uint32_t leaf = block; leaf != ENTRY && nodes[leaf].open_count == 1; solved++) {
            uint32_t number = nodes[leaf].open_xor;
            const struct pgolens_map_arc *arc = &map->arcs[number];
            uint64_t count = arc->source == leaf ? nodes[leaf].surplus : 0 - nodes[leaf].surplus;
            arcs[number] = (int64_t)count;
            settle(nodes, arc, count);
            mark_open(nodes, arc, number, -1);
            leaf = node_of(arc->source == leaf ? arc->destination : arc->source);
        }
    }
    return counted == counters->count && counted + solved == map->arc_count;
}

static void add_wrapping(int64_t *sum, int64_t count)
{
    *sum = (int64_t)((uint64_t)*sum + (uint64_t)count);
}

static void sum_blocks(const struct pgolens_map_function *map, struct pgolens_flow *flow)
{
    for (uint32_t i = 0; i < map->arc_count; i++) {
        const struct pgolens_map_arc *arc = &map->arcs[i];
        add_wrapping(&flow->blocks[arc->destination], flow->arcs[i]);
        if (arc->source == ENTRY)
            add_wrapping(&flow->blocks[ENTRY], flow->arcs[i]);
        if (flow->arcs[i] < 0) {
            flow->inconsistent |= !arc->fake;
            flow->arcs[i] = 0;
        }
        if (arc->source == ENTRY && !arc->fake)
            flow->entries += (uint64_t)flow->arcs[i];
    }
    for (uint32_t i = 0; i < map->block_count; i++)
        if (flow->blocks[i] < 0)
            flow->blocks[i] = 0;
}

bool pgolens_flow_solve(const struct pgolens_map_function *map,
                        const struct pgolens_gcda_function *function, struct pgolens_flow *flow)
{
    const struct pgolens_counters *counters = &function->counters[PGOLENS_COUNTER_ARCS];
    *flow = (struct pgolens_flow){.storage = flow->storage, .capacity = flow->capacity};
    if (!map)
        return true;
    if (!reserve(flow, map))
        return false;
    if (map->block_count == 0) {
        flow->map = counters->count == 1 ? map : NULL;
        if (flow->map && counters->values && counters->values[0] > 0)
            flow->entries = (uint64_t)counters->values[0];
    } else if (solve_arcs(map, counters, flow->arcs)) {
        flow->map = map;
        sum_blocks(map, flow);
    }
    return true;
}

void pgolens_flow_free(struct pgolens_flow *flow)
{
    free(flow->storage);
    *flow = (struct pgolens_flow){0};
}
