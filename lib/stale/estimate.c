#include "lib/stale/estimate.h"

#include "lib/support/pool.h"

/* Where a new branch chooses between old code and new, the profile vouches only for the old way,
   and what gets added to working code is mostly a rare case.  So the new way gets this part of
   GCC's guess: enough not to be cold, too little to displace what was measured. */
#define NEW_WAY_DISCOUNT 0.125

/* GCC is this sure only of staying in a loop, or with a hint, so such a guess stands. */
#define SURE_GUESS 0.75

struct estimator {
    const struct pgolens_shape *shape;
    const struct pgolens_match *match;
    const double *guesses;
    struct pgolens_estimate *arcs;
    bool *estimated; /* by block */
};

/* Fills the end of ORDER with the blocks that can be reached, in reverse postorder.  Gives the
   first place that it filled, or PGOLENS_NONE when memory runs out. */
static uint32_t order_blocks(const struct pgolens_shape *shape, void **pool, uint32_t *order)
{
    uint32_t *stack = pgolens_pool_array(pool, shape->block_count, sizeof *stack);
    uint32_t *visits = pgolens_pool_array(pool, shape->block_count, sizeof *visits);
    if (!stack || !visits)
        return PGOLENS_NONE;
    uint32_t first = shape->block_count, depth = 1;
    stack[0] = PGOLENS_SHAPE_ENTRY;
    while (depth > 0) {
        uint32_t block = stack[depth - 1], way = visits[block]++;
        if (way == shape->out[block].count) {
            order[--first] = stack[--depth];
            continue;
        }
        uint32_t next = shape->arcs[shape->out[block].items[way]].destination;
        if (visits[next] == 0)
            stack[depth++] = next;
    }
    return first;
}

static bool leads_to_old_code(const struct estimator *estimator, uint32_t arc)
{
    const struct pgolens_shape *shape = estimator->shape;
    uint32_t next = shape->arcs[arc].destination;
    if (!shape->prints[next].tail && shape->out[next].real_count == 1)
        next = shape->arcs[shape->out[next].items[0]].destination;
    return estimator->match->old_block[next] != PGOLENS_NONE;
}

static void set_shares(struct estimator *estimator, const struct pgolens_arc_list *out)
{
    /* Only a call that never returns is expected to leave by its fake arc. */
    uint32_t ways = out->real_count ? out->real_count : out->count;
    double guessed = 0, total = 0;
    bool has_old_way = false;
    for (uint32_t i = 0; i < ways; i++) {
        guessed += estimator->guesses[out->items[i]];
        has_old_way |= leads_to_old_code(estimator, out->items[i]);
    }
    for (uint32_t i = 0; i < ways; i++) {
        double share = guessed > 0 ? estimator->guesses[out->items[i]] / guessed : 1.0 / ways;
        if (has_old_way && share <= SURE_GUESS && !leads_to_old_code(estimator, out->items[i]))
            share *= NEW_WAY_DISCOUNT;
        estimator->arcs[out->items[i]].share = share;
        total += share;
    }
    for (uint32_t i = 0; i < ways; i++)
        estimator->arcs[out->items[i]].share /= total;
}

/* The arcs that close a new loop have no count yet, so they are guessed from the others. */
static int64_t count_of_new_block(const struct estimator *estimator, uint32_t block)
{
    const struct pgolens_arc_list *in = &estimator->shape->in[block];
    double guessed = 0, guessed_so_far = 0;
    __int128 count = 0;
    for (uint32_t i = 0; i < in->count; i++) {
        uint32_t arc = in->items[i];
        guessed += estimator->guesses[arc];
        if (estimator->estimated[estimator->shape->arcs[arc].source]) {
            guessed_so_far += estimator->guesses[arc];
            count += estimator->arcs[arc].count;
        }
    }
    double trips = guessed_so_far > 0 ? guessed / guessed_so_far : 1;
    if ((double)count * trips >= (double)PGOLENS_HIGHEST_ESTIMATE)
        return PGOLENS_HIGHEST_ESTIMATE;
    return trips > 1 ? (int64_t)((double)count * trips) : (int64_t)count;
}

/* The likeliest way takes what rounding leaves, so that the block passes on just what it gets. */
static void divide(struct estimator *estimator, const struct pgolens_arc_list *out, int64_t count)
{
    struct pgolens_estimate *likeliest = NULL;
    int64_t left = count;
    for (uint32_t i = 0; i < out->count; i++) {
        struct pgolens_estimate *arc = &estimator->arcs[out->items[i]];
        int64_t part = (int64_t)((double)count * arc->share);
        arc->count = part < left ? part : left;
        left -= arc->count;
        if (!likeliest || arc->share > likeliest->share)
            likeliest = arc;
    }
    if (likeliest)
        likeliest->count += left;
}

struct pgolens_estimate *pgolens_estimate_arcs(const struct pgolens_shape *now,
                                               const struct pgolens_match *match,
                                               const int64_t *old_counts, const double *guesses,
                                               void **pool)
{
    struct estimator estimator = {
        now, match, guesses, pgolens_pool_array(pool, now->arc_count, sizeof *estimator.arcs),
        pgolens_pool_array(pool, now->block_count, sizeof *estimator.estimated)};
    uint32_t *order = pgolens_pool_array(pool, now->block_count, sizeof *order);
    uint32_t first = order ? order_blocks(now, pool, order) : PGOLENS_NONE;
    if (!estimator.arcs || !estimator.estimated || first == PGOLENS_NONE)
        return NULL;
    for (uint32_t i = first; i < now->block_count; i++) {
        const struct pgolens_arc_list *out = &now->out[order[i]];
        set_shares(&estimator, out);
        estimator.estimated[order[i]] = match->old_block[order[i]] != PGOLENS_NONE;
        for (uint32_t k = 0; k < out->count; k++) {
            struct pgolens_estimate *arc = &estimator.arcs[out->items[k]];
            uint32_t twin = match->old_arc[out->items[k]];
            arc->measured = twin != PGOLENS_NONE;
            if (arc->measured)
                arc->count = old_counts[twin] < PGOLENS_HIGHEST_ESTIMATE ? old_counts[twin]
                                                                         : PGOLENS_HIGHEST_ESTIMATE;
        }
    }
    for (uint32_t i = first; i < now->block_count; i++)
        if (!estimator.estimated[order[i]]) {
            divide(&estimator, &now->out[order[i]], count_of_new_block(&estimator, order[i]));
            estimator.estimated[order[i]] = true;
        }
    return estimator.arcs;
}
