#include "lib/contexts/counts.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/pool.h"
#include "lib/support/saturate.h"

static int by_target(const void *left, const void *right)
{
    const struct pgolens_context_target *a = left, *b = right;
    if (a->call != b->call)
        return a->call < b->call ? -1 : 1;
    return (a->ident > b->ident) - (a->ident < b->ident);
}

void pgolens_counts_sort_targets(struct pgolens_context_counts *counts)
{
    struct pgolens_context_target *targets = counts->targets;
    size_t kept = 0;
    if (counts->target_count > 1)
        qsort(targets, counts->target_count, sizeof *targets, by_target);
    for (size_t i = 0; i < counts->target_count; i++)
        if (kept > 0 && by_target(&targets[kept - 1], &targets[i]) == 0)
            targets[kept - 1].count = pgolens_add_counts(targets[kept - 1].count, targets[i].count);
        else
            targets[kept++] = targets[i];
    counts->target_count = kept;
}

static bool add_targets(struct pgolens_context_counts *sum,
                        const struct pgolens_context_counts *part, void **pool)
{
    struct pgolens_context_target *both =
        pgolens_pool_array(pool, sum->target_count + part->target_count, sizeof *both);
    if (!both)
        return false;
    if (sum->target_count > 0)
        memcpy(both, sum->targets, sum->target_count * sizeof *both);
    memcpy(both + sum->target_count, part->targets, part->target_count * sizeof *both);
    sum->targets = both;
    sum->target_count += part->target_count;
    pgolens_counts_sort_targets(sum);
    return true;
}

bool pgolens_counts_add(struct pgolens_context_counts *sum,
                        const struct pgolens_context_counts *part, uint32_t arc_count, void **pool)
{
    if (!part->arcs)
        return true;
    if (!sum->arcs)
        sum->arcs = pgolens_pool_array(pool, arc_count, sizeof *sum->arcs);
    if (!sum->arcs)
        return false;
    for (uint32_t i = 0; i < arc_count; i++)
        sum->arcs[i] = pgolens_add_counts(sum->arcs[i], part->arcs[i]);
    return part->target_count == 0 || add_targets(sum, part, pool);
}

static void take(uint64_t *count, uint64_t part)
{
    *count -= part < *count ? part : *count;
}

void pgolens_counts_subtract(struct pgolens_context_counts *sum,
                             const struct pgolens_context_counts *part, uint32_t arc_count)
{
    for (uint32_t i = 0; sum->arcs && part->arcs && i < arc_count; i++)
        take(&sum->arcs[i], part->arcs[i]);
    for (size_t i = 0; sum->target_count > 0 && i < part->target_count; i++) {
        struct pgolens_context_target *target =
            bsearch(&part->targets[i], sum->targets, sum->target_count, sizeof *target, by_target);
        if (target)
            take(&target->count, part->targets[i].count);
    }
}

struct pgolens_context_weight pgolens_counts_weigh(const struct pgolens_map_function *function,
                                                   const struct pgolens_context_counts *counts,
                                                   uint64_t *blocks)
{
    struct pgolens_context_weight weight = {0};
    uint64_t cost = 1, live_cost = 1;
    memset(blocks, 0, function->block_count * sizeof *blocks);
    for (uint32_t i = 0; counts->arcs && i < function->arc_count; i++) {
        const struct pgolens_map_arc *arc = &function->arcs[i];
        blocks[arc->destination] = pgolens_add_counts(blocks[arc->destination], counts->arcs[i]);
        if (arc->source == 0 && !arc->fake)
            weight.entries = pgolens_add_counts(weight.entries, counts->arcs[i]);
    }
    for (uint32_t i = 0; i < function->block_count; i++) {
        uint64_t time = 0;
        if (__builtin_mul_overflow(blocks[i], function->blocks[i].cost, &time))
            time = UINT64_MAX;
        weight.time = pgolens_add_counts(weight.time, time);
        if (blocks[i] > weight.peak)
            weight.peak = blocks[i];
        cost += function->blocks[i].cost;
        live_cost += blocks[i] ? function->blocks[i].cost : 0;
    }
    weight.live_size = (uint32_t)((double)function->size * (double)live_cost / (double)cost);
    return weight;
}
