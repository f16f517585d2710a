#include "lib/support/number_set.h"

#include <stdlib.h>

void pgolens_set_add(struct pgolens_set *set, uint64_t number)
{
    pgolens_bytes_add(&set->bytes, &number, sizeof number);
}

void pgolens_set_relate(struct pgolens_set *set, uint32_t from, uint32_t to)
{
    pgolens_set_add(set, (uint64_t)from << 32 | to);
}

static int rising(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

bool pgolens_set_seal(struct pgolens_set *set)
{
    uint64_t *items = set->bytes.data;
    size_t count = set->bytes.size / sizeof *items, kept = 0;
    if (count > 1)
        qsort(items, count, sizeof *items, rising);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || items[i] != items[kept - 1])
            items[kept++] = items[i];
    set->bytes.size = kept * sizeof *items;
    set->items = items;
    set->count = kept;
    return !set->bytes.failed;
}

uint32_t pgolens_set_rank(const struct pgolens_set *set, uint64_t number)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (set->items[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint32_t)low;
}

bool pgolens_set_has(const struct pgolens_set *set, uint64_t number)
{
    uint32_t rank = pgolens_set_rank(set, number);
    return rank < set->count && set->items[rank] == number;
}

struct pgolens_related pgolens_set_related(const struct pgolens_set *set, uint32_t from)
{
    uint32_t first = pgolens_set_rank(set, (uint64_t)from << 32);
    uint32_t end = from == UINT32_MAX ? (uint32_t)set->count
                                      : pgolens_set_rank(set, ((uint64_t)from + 1) << 32);
    return (struct pgolens_related){first < end ? set->items + first : NULL, end - first};
}

void pgolens_set_free(struct pgolens_set *set)
{
    pgolens_bytes_free(&set->bytes);
    *set = (struct pgolens_set){0};
}
