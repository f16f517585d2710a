#include "lib/profiles/compare.h"

#include <math.h>
#include <stdlib.h>

#include "lib/support/number_set.h"

/* One function on both sides.  A side that lacks it has no counters. */
struct pair {
    const struct pgolens_gcda_function *functions[2];
    const struct pgolens_unit_map *unit_map;
    const struct pgolens_map_function *map; /* of either side, if the counters fit it */
    struct pgolens_flow flows[2];
    bool changed;
};

static const struct pgolens_gcda_function *either(const struct pair *pair)
{
    return pair->functions[0] ? pair->functions[0] : pair->functions[1];
}

static bool by_blocks(const struct pgolens_comparison *comparison, const struct pair *pair)
{
    return comparison->weight == PGOLENS_WEIGHT_TIME && pair->map && pair->map->block_count > 0;
}

static uint32_t item_count(const struct pgolens_comparison *comparison, const struct pair *pair)
{
    const struct pgolens_counters *arcs = &either(pair)->counters[PGOLENS_COUNTER_ARCS];
    return by_blocks(comparison, pair) ? pair->map->block_count : arcs->count;
}

/* The weight of a block or of an arc counter, as pgolens_weigh has it. */
static double item_weight(const struct pgolens_comparison *comparison, const struct pair *pair,
                          int side, uint32_t item)
{
    if (!pair->functions[side])
        return 0;
    if (by_blocks(comparison, pair))
        return item < 2 ? 0 : (double)pair->flows[side].blocks[item] * pair->map->blocks[item].cost;
    const int64_t *values = pair->functions[side]->counters[PGOLENS_COUNTER_ARCS].values;
    return values && values[item] > 0 ? (double)values[item] : 0;
}

static bool weigh_pair(struct pgolens_comparison *comparison, const struct pair *pair)
{
    for (uint32_t i = 0, count = item_count(comparison, pair); i < count; i++)
        for (int side = 0; side < 2; side++)
            comparison->totals[side] += item_weight(comparison, pair, side, i);
    return true;
}

static double share_of(const struct pgolens_comparison *comparison, int side, double weight)
{
    return comparison->totals[side] > 0 ? weight / comparison->totals[side] : 0;
}

/* Reports DIFFERENCE at BLOCK, or at the function if that is 0. */
static void report(const struct pgolens_comparison *comparison, const struct pair *pair,
                   uint32_t block, struct pgolens_difference difference)
{
    const struct pgolens_map_function *map = pair->map;
    difference.ident = either(pair)->ident;
    difference.function = map ? map->name : "";
    difference.file = map ? pair->unit_map->files[block ? map->blocks[block].file : map->file] : "";
    if (map)
        difference.line = block ? map->blocks[block].line : map->line;
    if (difference.size > 0)
        comparison->report(comparison->context, &difference);
}

static void compare_weights(struct pgolens_comparison *comparison, const struct pair *pair)
{
    struct pgolens_difference difference = {.kind = PGOLENS_DIFFERENT_FUNCTION};
    for (uint32_t i = 0, count = item_count(comparison, pair); i < count; i++) {
        double a = share_of(comparison, 0, item_weight(comparison, pair, 0, i));
        double b = share_of(comparison, 1, item_weight(comparison, pair, 1, i));
        comparison->overlap += a < b ? a : b;
        difference.shares[0] += a;
        difference.shares[1] += b;
        difference.size += fabs(a - b) / 2;
    }
    report(comparison, pair, 0, difference);
}

/* A branch or a call that ran on both sides. */
struct site {
    double counts[2];
    uint32_t ways;
    struct pgolens_difference widest;
};

/* A site ranks by the executions that would go another way, on average over the two sides. */
static void consider_way(const struct pgolens_comparison *comparison, struct site *site,
                         uint32_t target, double a, double b)
{
    if (site->counts[0] <= 0 || site->counts[1] <= 0)
        return;
    a = a < site->counts[0] ? a / site->counts[0] : 1;
    b = b < site->counts[1] ? b / site->counts[1] : 1;
    double size =
        fabs(a - b) *
        (share_of(comparison, 0, site->counts[0]) + share_of(comparison, 1, site->counts[1])) / 2;
    /* Two ways differ by the same amount, and rounding must not choose between them. */
    if (size > site->widest.size * (1 + 1e-9))
        site->widest = (struct pgolens_difference){
            .kind = site->widest.kind, .target = target, .shares = {a, b}, .size = size};
}

static bool compare_branches(const struct pgolens_comparison *comparison, const struct pair *pair)
{
    const struct pgolens_map_function *map = pair->map;
    const int64_t *a = pair->flows[0].arcs, *b = pair->flows[1].arcs;
    struct site *sites = calloc(map->block_count + (size_t)1, sizeof *sites);
    if (!sites)
        return false;
    for (uint32_t i = 0; i < map->arc_count; i++) {
        struct site *site = &sites[map->arcs[i].source];
        if (map->arcs[i].fake)
            continue;
        site->counts[0] += (double)a[i];
        site->counts[1] += (double)b[i];
        site->ways++;
        site->widest.kind = PGOLENS_DIFFERENT_BRANCH;
    }
    for (uint32_t i = 0; i < map->arc_count; i++)
        if (!map->arcs[i].fake)
            consider_way(comparison, &sites[map->arcs[i].source],
                         map->blocks[map->arcs[i].destination].line, (double)a[i], (double)b[i]);
    for (uint32_t block = 2; block < map->block_count; block++)
        if (sites[block].ways > 1)
            report(comparison, pair, block, sites[block].widest);
    free(sites);
    return true;
}

static size_t pair_count(const struct pgolens_histogram *histogram)
{
    return histogram->pair_count < PGOLENS_HISTOGRAM_PAIRS ? histogram->pair_count
                                                           : PGOLENS_HISTOGRAM_PAIRS;
}

static double calls_to(const struct pgolens_histogram *histogram, int64_t target)
{
    for (size_t i = 0; i < pair_count(histogram); i++)
        if (histogram->pairs[2 * i] == target && histogram->pairs[2 * i + 1] > 0)
            return (double)histogram->pairs[2 * i + 1];
    return 0;
}

static void compare_call(const struct pgolens_comparison *comparison, const struct pair *pair,
                         uint32_t block, const struct pgolens_histogram histograms[2])
{
    struct site site = {.widest.kind = PGOLENS_DIFFERENT_CALL};
    /* Only the block counts the calls to code that is not instrumented. */
    for (int side = 0; side < 2; side++) {
        double total = fabs((double)histograms[side].total);
        double executed = block ? (double)pair->flows[side].blocks[block] : 0;
        site.counts[side] = total > executed ? total : executed;
    }
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < pair_count(&histograms[side]); i++) {
            int64_t target = histograms[side].pairs[2 * i];
            consider_way(comparison, &site, (uint32_t)target, calls_to(&histograms[0], target),
                         calls_to(&histograms[1], target));
        }
    report(comparison, pair, block, site.widest);
}

static void compare_calls(const struct pgolens_comparison *comparison, const struct pair *pair)
{
    struct pgolens_histogram histograms[2];
    uint32_t positions[2] = {0};
    for (uint32_t call = 0;; call++) {
        for (int side = 0; side < 2; side++)
            if (!pgolens_next_histogram(
                    &pair->functions[side]->counters[PGOLENS_COUNTER_INDIRECT_CALL],
                    &positions[side], &histograms[side]))
                return;
        compare_call(comparison, pair,
                     pair->map && call < pair->map->call_count ? pair->map->calls[call] : 0,
                     histograms);
    }
}

static bool compare_pair(struct pgolens_comparison *comparison, const struct pair *pair)
{
    comparison->changed_functions += pair->changed;
    compare_weights(comparison, pair);
    if (!pair->functions[0] || !pair->functions[1])
        return true;
    compare_calls(comparison, pair);
    return !pair->map || compare_branches(comparison, pair);
}

typedef bool visitor(struct pgolens_comparison *comparison, const struct pair *pair);

static bool has_run(const struct pgolens_gcda_function *function)
{
    return function && function->counters[PGOLENS_COUNTER_ARCS].values;
}

/* One side's map serves both, so a profile trained without the plugin weighs like the other. */
static bool visit_pair(struct pgolens_comparison *comparison,
                       const struct pgolens_unit *const units[2], struct pair *pair, visitor *visit)
{
    if (!has_run(pair->functions[0]) && !has_run(pair->functions[1]))
        return true;
    pair->map = NULL;
    for (int side = 0; side < 2 && !pair->map; side++) {
        pair->map = units[side] ? pgolens_unit_describe(units[side], either(pair)) : NULL;
        pair->unit_map = pair->map ? &units[side]->map : NULL;
    }
    for (int side = 0; side < 2; side++) {
        if (!pair->functions[side])
            continue;
        if (!pgolens_flow_solve(pair->map, pair->functions[side], &pair->flows[side]))
            return false;
        pair->map = pair->flows[side].map;
    }
    return visit(comparison, pair);
}

static bool same_shape(const struct pgolens_gcda_function *a, const struct pgolens_gcda_function *b)
{
    return a->cfg_checksum == b->cfg_checksum &&
           a->counters[PGOLENS_COUNTER_ARCS].count == b->counters[PGOLENS_COUNTER_ARCS].count;
}

static void index_functions(const struct pgolens_unit *unit, struct pgolens_set *index)
{
    for (size_t i = 0; unit && i < unit->gcda.function_count; i++)
        if (pgolens_is_real_function(&unit->gcda.functions[i]))
            pgolens_set_relate(index, unit->gcda.functions[i].ident, (uint32_t)i);
}

static bool visit_functions(struct pgolens_comparison *comparison,
                            const struct pgolens_unit *const units[2], visitor *visit)
{
    struct pgolens_set indexes[2] = {0};
    struct pair pair = {0};
    index_functions(units[0], &indexes[0]);
    index_functions(units[1], &indexes[1]);
    bool whole = pgolens_set_seal(&indexes[0]) && pgolens_set_seal(&indexes[1]);
    for (size_t next[2] = {0};
         whole && (next[0] < indexes[0].count || next[1] < indexes[1].count);) {
        const struct pgolens_gcda_function *heads[2] = {0};
        for (int side = 0; side < 2; side++)
            if (next[side] < indexes[side].count)
                heads[side] =
                    &units[side]->gcda.functions[(uint32_t)indexes[side].items[next[side]]];
        bool namesakes = heads[0] && heads[1] && heads[0]->ident == heads[1]->ident;
        int first = !heads[0] || (heads[1] && heads[1]->ident < heads[0]->ident);
        pair.changed = namesakes && !same_shape(heads[0], heads[1]);
        for (int side = 0; side < 2; side++) {
            bool taken = side == first || (namesakes && !pair.changed);
            pair.functions[side] = taken ? heads[side] : NULL;
            next[side] += taken;
        }
        whole = visit_pair(comparison, units, &pair, visit);
    }
    for (int side = 0; side < 2; side++) {
        pgolens_set_free(&indexes[side]);
        pgolens_flow_free(&pair.flows[side]);
    }
    return whole;
}

bool pgolens_comparison_weigh(struct pgolens_comparison *comparison,
                              const struct pgolens_unit *const units[2])
{
    return visit_functions(comparison, units, weigh_pair);
}

bool pgolens_comparison_add(struct pgolens_comparison *comparison,
                            const struct pgolens_unit *const units[2])
{
    return visit_functions(comparison, units, compare_pair);
}
