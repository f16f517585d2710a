#include "lib/profiles/weight.h"

bool pgolens_is_real_function(const struct pgolens_gcda_function *function)
{
    return function->ident != 0 && function->ident <= INT32_MAX;
}

static void add_bin(struct pgolens_bytes *bins, int64_t count, uint32_t cost)
{
    struct pgolens_bin bin = {(uint64_t)count, cost, 1};
    if (count > 0)
        pgolens_bytes_add(bins, &bin, sizeof bin);
}

void pgolens_weigh(const struct pgolens_gcda_function *function, const struct pgolens_flow *flow,
                   enum pgolens_weight weight, struct pgolens_bytes *bins)
{
    const struct pgolens_counters *arcs = &function->counters[PGOLENS_COUNTER_ARCS];
    if (weight == PGOLENS_WEIGHT_TIME && flow->map && flow->map->block_count > 0) {
        /* The entry and the exit hold no code. */
        for (uint32_t i = 2; i < flow->map->block_count; i++)
            add_bin(bins, flow->blocks[i], flow->map->blocks[i].cost);
        return;
    }
    for (uint32_t i = 0; arcs->values && i < arcs->count; i++)
        add_bin(bins, arcs->values[i], 1);
}
