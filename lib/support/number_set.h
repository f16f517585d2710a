/* A sorted set of numbers.  With two 32-bit halves to a number, it is a relation. */
#ifndef PGOLENS_SUPPORT_NUMBER_SET_H
#define PGOLENS_SUPPORT_NUMBER_SET_H

#include "pgolens/bytes.h"

/* Starts as {0}.  Add, seal, then look up. */
struct pgolens_set {
    struct pgolens_bytes bytes;
    const uint64_t *items;
    size_t count;
};

void pgolens_set_add(struct pgolens_set *set, uint64_t number);
void pgolens_set_relate(struct pgolens_set *set, uint32_t from, uint32_t to);

/* Sorts, and drops repeats.  False if memory ran out at any time. */
bool pgolens_set_seal(struct pgolens_set *set);

/* How many items are below NUMBER: its index, if it is there. */
uint32_t pgolens_set_rank(const struct pgolens_set *set, uint64_t number);
bool pgolens_set_has(const struct pgolens_set *set, uint64_t number);

/* What FROM is related to: the low halves of these items. */
struct pgolens_related {
    const uint64_t *items;
    uint32_t count;
};
struct pgolens_related pgolens_set_related(const struct pgolens_set *set, uint32_t from);

void pgolens_set_free(struct pgolens_set *set);

#endif
