#include "lib/stale/fit.h"

#include "lib/profiles/flow.h"
#include "lib/stale/balance.h"
#include "lib/stale/sites.h"
#include "lib/support/pool.h"

/* If most of a function's time lay in code that is gone, whatever does that work now would get the
   counts of the code around it, and be cold.  No profile at all is safer. */
#define LEAST_MATCHED 0.5

/* Of that, so much must rest on equal hashes, not on a block's place alone.  More is asked where
   not even the name says that it is the same function. */
#define LEAST_RECOGNISED 0.1
#define LEAST_RECOGNISED_IF_PRESUMED 0.5

struct shares {
    double matched, recognised;
};

/* Adding 1 to each count weighs a function that never ran by its size. */
static struct shares measure(const struct pgolens_flow *flow, const struct pgolens_shape *old,
                             const struct pgolens_shape *now, const struct pgolens_match *match,
                             bool only_presumed)
{
    double total = 0, matched = 0, recognised = 0;
    for (uint32_t block = PGOLENS_SHAPE_FIRST_BLOCK; block < old->block_count; block++) {
        double weight = ((double)flow->blocks[block] + 1) * flow->map->blocks[block].cost;
        uint32_t partner = match->new_block[block];
        total += weight;
        if (partner == PGOLENS_NONE)
            continue;
        matched += weight;
        struct pgolens_block_print was = old->prints[block], is = now->prints[partner];
        recognised += was.tail == is.tail && (!only_presumed || was.whole == is.whole) ? weight : 0;
    }
    return total > 0 ? (struct shares){matched / total, recognised / total} : (struct shares){0};
}

static bool is_credible(struct shares shares, const struct pgolens_match *match, bool only_presumed)
{
    if (only_presumed)
        return shares.recognised >= LEAST_RECOGNISED_IF_PRESUMED;
    return match->unchanged ||
           (shares.matched >= LEAST_MATCHED && shares.recognised >= LEAST_RECOGNISED);
}

static bool keep_counts(const struct pgolens_flow *flow, void **pool, struct pgolens_fit *fit)
{
    fit->blocks = pgolens_pool_copy(pool, flow->blocks, flow->map->block_count * sizeof(int64_t));
    fit->arcs = pgolens_pool_copy(pool, flow->arcs, flow->map->arc_count * sizeof(int64_t));
    fit->inconsistent = flow->inconsistent;
    return fit->blocks && fit->arcs;
}

static bool infer_counts(const struct pgolens_flow *flow, const struct pgolens_shape *now,
                         const struct pgolens_match *match, const double *guesses, void **pool,
                         struct pgolens_fit *fit)
{
    struct pgolens_estimate *arcs = pgolens_estimate_arcs(now, match, flow->arcs, guesses, pool);
    fit->blocks = pgolens_pool_array(pool, now->block_count, sizeof *fit->blocks);
    fit->arcs = pgolens_pool_array(pool, now->arc_count, sizeof *fit->arcs);
    if (!arcs || !fit->blocks || !fit->arcs || !pgolens_balance(now, arcs, pool))
        return false;
    for (uint32_t i = 0; i < now->arc_count; i++) {
        int64_t *block = &fit->blocks[now->arcs[i].destination];
        fit->arcs[i] = arcs[i].count;
        *block += arcs[i].count;
        if (*block > 8 * PGOLENS_HIGHEST_ESTIMATE)
            return false;
    }
    fit->blocks[PGOLENS_SHAPE_ENTRY] = fit->blocks[PGOLENS_SHAPE_EXIT];
    /* A function that ran must not come out as one that never did. */
    return fit->blocks[PGOLENS_SHAPE_ENTRY] > 0 || flow->blocks[PGOLENS_SHAPE_ENTRY] == 0;
}

static bool fit_flow(const struct pgolens_fit_request *request, const struct pgolens_flow *flow,
                     void **pool, struct pgolens_fit *fit)
{
    const struct pgolens_function_details *details = request->trained.details;
    struct pgolens_shape old, now;
    struct pgolens_match match;
    if (!pgolens_shape_make(request->trained.map, details, pool, &old) ||
        !pgolens_shape_make(request->now.map, details ? request->now.details : NULL, pool, &now) ||
        !pgolens_match_shapes(&old, &now, pool, &match))
        return false;
    struct shares shares = measure(flow, &old, &now, &match, request->only_presumed);
    fit->kind = match.unchanged ? PGOLENS_FIT_EXACT : PGOLENS_FIT_INFERRED;
    fit->matched = match.unchanged ? 1 : shares.matched;
    fit->old_block = match.old_block;
    if (!is_credible(shares, &match, request->only_presumed))
        return false;
    fit->sites = pgolens_follow_sites(request, &match, pool);
    return fit->sites &&
           (match.unchanged ? keep_counts(flow, pool, fit)
                            : infer_counts(flow, &now, &match, request->guesses, pool, fit));
}

struct pgolens_fit pgolens_fit_function(const struct pgolens_fit_request *request, void **pool)
{
    struct pgolens_fit fit = {0};
    struct pgolens_flow flow = {0};
    if (request->trained.map->block_count == 0 || request->now.map->block_count == 0 ||
        !pgolens_flow_solve(request->trained.map, request->counters, &flow) || !flow.map ||
        !fit_flow(request, &flow, pool, &fit))
        fit = (struct pgolens_fit){.kind = PGOLENS_FIT_LOST, .matched = fit.matched};
    pgolens_flow_free(&flow);
    return fit;
}
