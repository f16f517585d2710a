/* A minimum-cost flow by successive shortest paths, less the refunds that would make it exact: a
   block that gets more than it passes on sends the rest to the nearest one that gets less, by
   raising arcs along the way and lowering arcs against it.  An edit disturbs only its
   neighbourhood, so most searches end within a few blocks. */
#include "lib/stale/balance.h"

#include "lib/support/heap.h"
#include "lib/support/pool.h"

/* What it costs to move a count on one arc. */
enum {
    GUESS_COST = 1,
    AGAINST_ODDS_COST = 8, /* at most this is added for raising the unlikely, or the reverse */
    MEASURED_COST = 64,
    NEVER_TAKEN_COST = 256,
    NO_RETURN_COST = 1024 /* a call that always returned is the last place to lose flow */
};

/* The arcs that all searches together may look at. */
enum { STEPS_FOR_ANY = 1 << 20, STEPS_PER_ARC = 256 };

struct node {
    __int128 surplus;
    uint64_t distance;
    uint32_t search; /* the last that came here */
    uint32_t arc;    /* by which it came */
    bool raise;      /* whether that arc is to be raised */
};

struct balancer {
    const struct pgolens_shape *shape;
    struct pgolens_estimate *arcs;
    struct node *nodes;
    struct pgolens_heap nearest; /* nodes by their distance */
    uint32_t search;
    int64_t steps_left;
};

/* What leaves by the exit comes back by the entry, so the two are one node. */
static uint32_t node_of(uint32_t block)
{
    return block == PGOLENS_SHAPE_EXIT ? PGOLENS_SHAPE_ENTRY : block;
}

static uint32_t other_end(const struct balancer *balancer, uint32_t arc, uint32_t node)
{
    const struct pgolens_map_arc *ends = &balancer->shape->arcs[arc];
    return node_of(ends->source) == node ? node_of(ends->destination) : node_of(ends->source);
}

static uint32_t cost_of(const struct balancer *balancer, uint32_t number, bool raise)
{
    const struct pgolens_estimate *arc = &balancer->arcs[number];
    const struct pgolens_map_arc *ends = &balancer->shape->arcs[number];
    if (raise && arc->count == 0 && ends->fake && ends->destination == PGOLENS_SHAPE_EXIT &&
        balancer->shape->out[ends->source].real_count > 0)
        return NO_RETURN_COST;
    if (arc->measured)
        return arc->count == 0 ? NEVER_TAKEN_COST : MEASURED_COST;
    return GUESS_COST + (uint32_t)(AGAINST_ODDS_COST * (raise ? 1 - arc->share : arc->share));
}

static void relax(struct balancer *balancer, struct pgolens_heap_item from,
                  const struct pgolens_arc_list *arcs, bool raise)
{
    balancer->steps_left -= arcs->count;
    for (uint32_t i = 0; i < arcs->count; i++) {
        uint32_t arc = arcs->items[i], next = other_end(balancer, arc, from.value);
        if (!raise && balancer->arcs[arc].count == 0)
            continue;
        struct node *node = &balancer->nodes[next];
        uint64_t distance = from.key + cost_of(balancer, arc, raise);
        if (node->search != balancer->search || distance < node->distance) {
            *node = (struct node){node->surplus, distance, balancer->search, arc, raise};
            pgolens_heap_push(&balancer->nearest, (struct pgolens_heap_item){distance, next});
        }
    }
}

/* The nearest node whose surplus has the other sign than START's.  One can always be reached. */
static uint32_t find_counterpart(struct balancer *balancer, uint32_t start)
{
    const struct pgolens_shape *shape = balancer->shape;
    bool has_more = balancer->nodes[start].surplus > 0;
    balancer->nodes[start].search = ++balancer->search;
    balancer->nodes[start].distance = 0;
    balancer->nearest.size = 0;
    pgolens_heap_push(&balancer->nearest, (struct pgolens_heap_item){0, start});
    while (balancer->nearest.size > 0 && balancer->steps_left > 0) {
        struct pgolens_heap_item visit = pgolens_heap_pop(&balancer->nearest);
        const struct node *node = &balancer->nodes[visit.value];
        if (visit.key > node->distance)
            continue;
        if (has_more ? node->surplus < 0 : node->surplus > 0)
            return visit.value;
        uint32_t arrival = visit.value == PGOLENS_SHAPE_ENTRY ? PGOLENS_SHAPE_EXIT : visit.value;
        relax(balancer, visit, &shape->out[visit.value], has_more);
        relax(balancer, visit, &shape->in[arrival], !has_more);
    }
    return PGOLENS_NONE;
}

static __int128 magnitude(__int128 surplus)
{
    return surplus < 0 ? -surplus : surplus;
}

/* Moves all that it can along the path that the last search found.  False if a count overflows. */
static bool settle(struct balancer *balancer, uint32_t start, uint32_t end)
{
    struct node *nodes = balancer->nodes;
    __int128 amount = magnitude(nodes[start].surplus);
    if (magnitude(nodes[end].surplus) < amount)
        amount = magnitude(nodes[end].surplus);
    for (uint32_t at = end; at != start; at = other_end(balancer, nodes[at].arc, at))
        if (!nodes[at].raise && balancer->arcs[nodes[at].arc].count < amount)
            amount = balancer->arcs[nodes[at].arc].count;
    for (uint32_t at = end; at != start; at = other_end(balancer, nodes[at].arc, at)) {
        int64_t *count = &balancer->arcs[nodes[at].arc].count;
        if (nodes[at].raise && *count + amount > 4 * (__int128)PGOLENS_HIGHEST_ESTIMATE)
            return false;
        *count += (int64_t)(nodes[at].raise ? amount : -amount);
    }
    amount = nodes[start].surplus > 0 ? amount : -amount;
    nodes[start].surplus -= amount;
    nodes[end].surplus += amount;
    return true;
}

/* A search that starts at a node with many arcs looks at them all, so such nodes come last, when
   the others have mostly settled with them. */
static bool settle_all(struct balancer *balancer)
{
    const struct pgolens_shape *shape = balancer->shape;
    for (uint64_t most_arcs = 4; most_arcs <= 16 * ((uint64_t)shape->arc_count + 1); most_arcs *= 8)
        for (uint32_t block = PGOLENS_SHAPE_FIRST_BLOCK; block < shape->block_count; block++)
            while (balancer->nodes[block].surplus != 0 &&
                   shape->in[block].count + (uint64_t)shape->out[block].count <= most_arcs) {
                uint32_t end = find_counterpart(balancer, block);
                if (end == PGOLENS_NONE || !settle(balancer, block, end))
                    return false;
            }
    return true;
}

/* A search tree from the entry, or back from the exit, that takes arcs which ran where it can. */
struct walk {
    uint32_t *order, *arc_to;
    uint32_t count, count_that_ran; /* those reached by arcs that ran come first in ORDER */
    int64_t *passes;                /* by block: how many more paths are to go through it */
    bool forward;
};

static bool make_walk(const struct balancer *balancer, bool forward, void **pool, struct walk *walk)
{
    const struct pgolens_shape *shape = balancer->shape;
    uint32_t root = forward ? PGOLENS_SHAPE_ENTRY : PGOLENS_SHAPE_EXIT;
    *walk = (struct walk){pgolens_pool_array(pool, shape->block_count, sizeof *walk->order),
                          pgolens_pool_array(pool, shape->block_count, sizeof *walk->arc_to),
                          .passes = pgolens_pool_array(pool, shape->block_count, sizeof(int64_t)),
                          .forward = forward};
    if (!walk->order || !walk->arc_to || !walk->passes)
        return false;
    for (uint32_t block = 0; block < shape->block_count; block++)
        walk->arc_to[block] = PGOLENS_NONE;
    walk->order[walk->count++] = root;
    enum { ARCS_THAT_RAN, REAL_ARCS, ANY_ARCS };
    for (int round = ARCS_THAT_RAN; round <= ANY_ARCS; round++) {
        for (uint32_t done = 0; done < walk->count; done++) {
            const struct pgolens_arc_list *ways =
                &(forward ? shape->out : shape->in)[walk->order[done]];
            for (uint32_t i = 0; i < (round == REAL_ARCS ? ways->real_count : ways->count); i++) {
                const struct pgolens_map_arc *arc = &shape->arcs[ways->items[i]];
                uint32_t next = forward ? arc->destination : arc->source;
                if (next == root || walk->arc_to[next] != PGOLENS_NONE ||
                    (round == ARCS_THAT_RAN && balancer->arcs[ways->items[i]].count == 0))
                    continue;
                walk->arc_to[next] = ways->items[i];
                walk->order[walk->count++] = next;
            }
        }
        if (round == ARCS_THAT_RAN)
            walk->count_that_ran = walk->count;
    }
    return true;
}

static void add_passes(struct balancer *balancer, struct walk *walk)
{
    for (uint32_t i = walk->count; i-- > 1;) {
        uint32_t block = walk->order[i];
        const struct pgolens_map_arc *arc = &balancer->shape->arcs[walk->arc_to[block]];
        balancer->arcs[walk->arc_to[block]].count += walk->passes[block];
        walk->passes[walk->forward ? arc->source : arc->destination] += walk->passes[block];
    }
}

/* A loop can add up with nothing entering it, and GCC would take it for dead.  One more execution
   of the function through each such block joins it to the rest. */
static bool join_islands(struct balancer *balancer, void **pool)
{
    struct walk to, from;
    if (!make_walk(balancer, true, pool, &to) || !make_walk(balancer, false, pool, &from))
        return false;
    for (uint32_t i = to.count_that_ran; i < to.count; i++) {
        uint32_t block = to.order[i];
        const struct pgolens_arc_list *in = &balancer->shape->in[block];
        bool ran = false;
        for (uint32_t k = 0; k < in->count; k++)
            ran |= balancer->arcs[in->items[k]].count > 0;
        if (!ran || balancer->arcs[to.arc_to[block]].count > 0)
            continue;
        if (from.arc_to[block] == PGOLENS_NONE)
            return false;
        to.passes[block] = from.passes[block] = 1;
    }
    add_passes(balancer, &to);
    add_passes(balancer, &from);
    return true;
}

bool pgolens_balance(const struct pgolens_shape *shape, struct pgolens_estimate *arcs, void **pool)
{
    struct balancer balancer = {
        .shape = shape,
        .arcs = arcs,
        .nodes = pgolens_pool_array(pool, shape->block_count, sizeof *balancer.nodes),
        .nearest.items = pgolens_pool_array(pool, 2 * (size_t)shape->arc_count + 1,
                                            sizeof *balancer.nearest.items),
        .steps_left = STEPS_FOR_ANY + (int64_t)STEPS_PER_ARC * shape->arc_count};
    if (!balancer.nodes || !balancer.nearest.items)
        return false;
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        balancer.nodes[node_of(shape->arcs[i].source)].surplus -= arcs[i].count;
        balancer.nodes[node_of(shape->arcs[i].destination)].surplus += arcs[i].count;
    }
    return settle_all(&balancer) && join_islands(&balancer, pool);
}
