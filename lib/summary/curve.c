#include "lib/summary/curve.h"

#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 wide;

/* A radix sort over only those bytes in which the counts differ. */
static bool sort_falling(struct pgolens_bin *bins, size_t count)
{
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= bins[i].count ^ bins[0].count;
    if (!varying)
        return true;
    struct pgolens_bin *spare = malloc(count * sizeof *spare), *from = bins, *to = spare;
    if (!spare)
        return false;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((varying >> shift & 0xff) == 0)
            continue;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(~from[i].count >> shift & 0xff) + 1]++;
        for (size_t digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[~from[i].count >> shift & 0xff]++] = from[i];
        struct pgolens_bin *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != bins)
        memcpy(bins, from, count * sizeof *bins);
    free(spare);
    return true;
}

static bool fold(struct pgolens_bin *into, const struct pgolens_bin *bin)
{
    if (into->count != bin->count || bin->cost > UINT32_MAX - into->cost ||
        bin->number > UINT32_MAX - into->number)
        return false;
    into->cost += bin->cost;
    into->number += bin->number;
    return true;
}

void pgolens_bins_compact(struct pgolens_bytes *bins)
{
    struct pgolens_bin *items = bins->data;
    size_t count = bins->size / sizeof *items, kept = 0;
    bins->failed |= !sort_falling(items, count);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || !fold(&items[kept - 1], &items[i]))
            items[kept++] = items[i];
    bins->size = kept * sizeof *items;
}

/* The total, split so that floor(total × percent / 100%) needs no more than 128 bits. */
struct total {
    wide quotient;
    uint64_t remainder;
};

static wide share_of(struct total total, pgolens_percent percent)
{
    return total.quotient * percent + total.remainder * percent / PGOLENS_PERCENT_ALL;
}

/* The least percentile from LOW up that TAKEN does not yet satisfy; 100% takes everything. */
static pgolens_percent first_unsatisfied(struct total total, wide taken, pgolens_percent low)
{
    pgolens_percent high = share_of(total, low) > taken ? low : PGOLENS_PERCENT_ALL;
    while (low < high) {
        pgolens_percent middle = low + (high - low) / 2;
        if (share_of(total, middle) > taken)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void pgolens_curve_trace(const struct pgolens_bytes *bins, struct pgolens_bytes *points)
{
    const struct pgolens_bin *items = bins->data;
    size_t count = bins->size / sizeof *items;
    wide sum = 0, taken = 0;
    for (size_t i = 0; i < count; i++)
        sum += (wide)items[i].count * items[i].cost;
    struct total total = {sum / PGOLENS_PERCENT_ALL, (uint64_t)(sum % PGOLENS_PERCENT_ALL)};
    struct pgolens_point point = {0};
    for (size_t i = 0; i < count; i++) {
        if (items[i].count != point.min_count) {
            pgolens_percent percent = first_unsatisfied(total, taken, point.percent);
            if (i > 0 && percent != point.percent)
                pgolens_bytes_add(points, &point, sizeof point);
            point.percent = percent;
            point.min_count = items[i].count;
        }
        point.counts += items[i].number;
        taken += (wide)items[i].count * items[i].cost;
    }
    if (count > 0)
        pgolens_bytes_add(points, &point, sizeof point);
    points->failed |= bins->failed;
}

struct pgolens_point pgolens_curve_at(const struct pgolens_bytes *points, pgolens_percent percent)
{
    const struct pgolens_point *items = points->data;
    struct pgolens_point found = {0};
    for (size_t i = 0; i < points->size / sizeof *items && items[i].percent <= percent; i++)
        found = items[i];
    return found;
}

pgolens_percent pgolens_curve_percentile(const struct pgolens_bytes *points, uint64_t count)
{
    const struct pgolens_point *items = points->data;
    for (size_t i = 0; i < points->size / sizeof *items; i++)
        if (items[i].min_count <= count)
            return items[i].percent;
    return PGOLENS_PERCENT_ALL;
}
