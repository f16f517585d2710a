#include "lib/stale/staleness.h"

#include <stdlib.h>
#include <string.h>

#include "lib/profiles/weight.h"
#include "lib/support/pool_append.h"

static int by_falling_share(const void *left, const void *right)
{
    const struct pgolens_dump_stale *a = left, *b = right;
    if (a->share != b->share)
        return a->share < b->share ? 1 : -1;
    return strcmp(a->assembler_name, b->assembler_name);
}

static double weight_of(const struct pgolens_bytes *bins)
{
    const struct pgolens_bin *items = bins->data;
    double weight = 0;
    for (size_t i = 0; i < bins->size / sizeof *items; i++)
        weight += (double)items[i].count * items[i].cost;
    return weight;
}

bool pgolens_measure_staleness(const struct pgolens_unit *unit, const enum pgolens_fit_kind *kinds,
                               void **pool, struct pgolens_dump_staleness *staleness)
{
    struct pgolens_flow flow = {0};
    struct pgolens_bytes bins = {0};
    double weights[PGOLENS_FIT_LOST + 1] = {0}, total = 0;
    bool whole = true;
    for (size_t i = 0; whole && i < unit->gcda.function_count; i++) {
        const struct pgolens_gcda_function *counters = &unit->gcda.functions[i];
        const struct pgolens_map_function *function = pgolens_unit_describe(unit, counters);
        if (!function || !counters->counters[PGOLENS_COUNTER_ARCS].values)
            continue;
        bins.size = 0;
        whole = pgolens_flow_solve(function, counters, &flow);
        pgolens_weigh(counters, &flow, PGOLENS_WEIGHT_TIME, &bins);
        enum pgolens_fit_kind kind = kinds[function - unit->map.functions];
        struct pgolens_dump_stale stale = {function->name, kind == PGOLENS_FIT_LOST,
                                           weight_of(&bins)};
        weights[kind] += stale.share;
        total += stale.share;
        if (kind != PGOLENS_FIT_EXACT && stale.share > 0)
            whole &= PGOLENS_PUSH(pool, staleness->functions, staleness->function_count, stale);
    }
    whole &= !bins.failed;
    pgolens_flow_free(&flow);
    pgolens_bytes_free(&bins);
    if (total == 0)
        return whole;
    staleness->weight = total;
    staleness->exact = weights[PGOLENS_FIT_EXACT] / total;
    staleness->inferred = weights[PGOLENS_FIT_INFERRED] / total;
    staleness->lost = weights[PGOLENS_FIT_LOST] / total;
    for (size_t i = 0; i < staleness->function_count; i++)
        staleness->functions[i].share /= total;
    if (staleness->function_count > 1)
        qsort(staleness->functions, staleness->function_count, sizeof *staleness->functions,
              by_falling_share);
    return whole;
}
