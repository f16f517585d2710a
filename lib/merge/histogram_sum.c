#include "lib/merge/histogram_sum.h"

#include <stdlib.h>

#include "lib/support/pool.h"

struct site {
    int64_t total;
    bool overflowed;
    size_t first_pair, pair_count; /* as of the last fold */
};

struct pair {
    size_t site;
    int64_t value, count;
};

static int by_value(const void *left, const void *right)
{
    const struct pair *a = left, *b = right;
    if (a->site != b->site)
        return a->site < b->site ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

static int by_count(const void *left, const void *right)
{
    const struct pair *a = left, *b = right;
    return a->count == b->count ? by_value(a, b) : (a->count < b->count) - (a->count > b->count);
}

static void fold(struct pgolens_histograms *sum)
{
    struct site *sites = sum->sites.data;
    struct pair *pairs = sum->pairs.data;
    size_t count = sum->pairs.size / sizeof *pairs, kept = 0;
    if (sum->pairs.size == sum->folded_size)
        return;
    qsort(pairs, count, sizeof *pairs, by_value);
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && by_value(&pairs[kept - 1], &pairs[i]) == 0) {
            pairs[kept - 1].count = pgolens_add_weighted(pairs[kept - 1].count, pairs[i].count, 1);
            continue;
        }
        struct site *site = &sites[pairs[i].site];
        if (kept == 0 || pairs[kept - 1].site != pairs[i].site)
            site->first_pair = kept;
        pairs[kept++] = pairs[i];
        site->pair_count = kept - site->first_pair;
    }
    sum->pairs.size = sum->folded_size = kept * sizeof *pairs;
}

size_t pgolens_histograms_reserve(struct pgolens_histograms *sum, uint32_t count)
{
    const struct site empty = {0};
    size_t first = sum->sites.size / sizeof empty;
    for (uint32_t i = 0; i < count; i++)
        pgolens_bytes_add(&sum->sites, &empty, sizeof empty);
    return first;
}

/* Most runs bring the same values again, and those need no sorting. */
static void add_pair(struct pgolens_histograms *sum, const struct site *site, struct pair pair)
{
    struct pair *pairs = sum->pairs.data;
    struct pair *known = site->pair_count ? bsearch(&pair, pairs + site->first_pair,
                                                    site->pair_count, sizeof pair, by_value)
                                          : NULL;
    if (known)
        known->count = pgolens_add_weighted(known->count, pair.count, 1);
    else
        pgolens_bytes_add(&sum->pairs, &pair, sizeof pair);
}

bool pgolens_histograms_add(struct pgolens_histograms *sum, size_t first,
                            const struct pgolens_counters *counters, uint64_t weight)
{
    struct pgolens_histogram run;
    if (sum->sites.failed)
        return false;
    for (uint32_t position = 0; pgolens_next_histogram(counters, &position, &run); first++) {
        struct site *site = (struct site *)sum->sites.data + first;
        int64_t total = pgolens_add_weighted(0, run.total, weight);
        site->overflowed |= total < 0;
        site->total = pgolens_add_weighted(site->total, total < 0 ? -total : total, 1);
        for (size_t i = 0; i < run.pair_count; i++)
            add_pair(sum, site,
                     (struct pair){first, run.pairs[2 * i],
                                   pgolens_add_weighted(0, run.pairs[2 * i + 1], weight)});
    }
    if (sum->pairs.size > 2 * sum->folded_size)
        fold(sum);
    return !sum->pairs.failed;
}

static size_t kept_pairs(const struct site *site)
{
    return site->pair_count < PGOLENS_HISTOGRAM_PAIRS ? site->pair_count : PGOLENS_HISTOGRAM_PAIRS;
}

bool pgolens_histograms_get(struct pgolens_histograms *sum, size_t first, uint32_t count,
                            void **pool, struct pgolens_counters *counters)
{
    const struct site *sites = (const struct site *)sum->sites.data + first;
    size_t length = 0;
    fold(sum);
    for (uint32_t i = 0; i < count; i++)
        length += 2 + 2 * kept_pairs(&sites[i]);
    int64_t *out = pgolens_pool_array(pool, length, sizeof *out);
    *counters = (struct pgolens_counters){true, (uint32_t)length, out};
    for (const struct site *site = sites; out && site < sites + count; site++) {
        size_t kept = kept_pairs(site);
        *out++ = site->overflowed || kept < site->pair_count ? -site->total : site->total;
        *out++ = (int64_t)kept;
        if (kept == 0)
            continue;
        struct pair *pairs = (struct pair *)sum->pairs.data + site->first_pair;
        qsort(pairs, site->pair_count, sizeof *pairs, by_count);
        for (size_t i = 0; i < kept; i++) {
            *out++ = pairs[i].value;
            *out++ = pairs[i].count;
        }
    }
    return counters->values != NULL;
}

void pgolens_histograms_free(struct pgolens_histograms *sum)
{
    pgolens_bytes_free(&sum->sites);
    pgolens_bytes_free(&sum->pairs);
}
