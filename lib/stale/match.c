/* Blocks are paired by evidence of falling strength: a hash that only they have, the same hash
   next to a pair, the same hash in the same stretch of the function, and at last only their place
   in the graph. */
#include "lib/stale/match.h"

#include <string.h>

#include "lib/support/number_set.h"
#include "lib/support/pool.h"

/* How many blocks an edit may have removed, if an ambiguous one after it is still to be found. */
enum { LONGEST_SEARCH = 32 };

struct matcher {
    const struct pgolens_shape *old, *now;
    struct pgolens_match *match;
    uint32_t *paired; /* new blocks, in the order in which they were paired */
    uint32_t paired_count, spread_count;
    bool trust_cases;
};

static bool are_free(const struct matcher *matcher, uint32_t old, uint32_t now)
{
    return matcher->match->new_block[old] == PGOLENS_NONE &&
           matcher->match->old_block[now] == PGOLENS_NONE;
}

static bool end_alike(const struct matcher *matcher, uint32_t old, uint32_t now)
{
    return matcher->old->prints[old].tail == matcher->now->prints[now].tail;
}

static void pair(struct matcher *matcher, uint32_t old, uint32_t now)
{
    matcher->match->new_block[old] = now;
    matcher->match->old_block[now] = old;
    matcher->paired[matcher->paired_count++] = now;
}

static void pair_if_alike(struct matcher *matcher, uint32_t old, uint32_t now)
{
    if (are_free(matcher, old, now) && end_alike(matcher, old, now))
        pair(matcher, old, now);
}

static uint32_t key_of(struct pgolens_block_print print, bool whole)
{
    return (uint32_t)print.tail << 8 | (whole ? print.whole : 0);
}

static bool index_free_blocks(const struct pgolens_shape *shape, const uint32_t *partners,
                              bool whole, struct pgolens_set *index)
{
    for (uint32_t block = PGOLENS_SHAPE_FIRST_BLOCK; block < shape->block_count; block++)
        if (shape->prints[block].tail && partners[block] == PGOLENS_NONE)
            pgolens_set_relate(index, key_of(shape->prints[block], whole), block);
    return pgolens_set_seal(index);
}

static bool pair_unique(struct matcher *matcher, bool whole)
{
    struct pgolens_set olds = {0}, news = {0};
    bool indexed = index_free_blocks(matcher->old, matcher->match->new_block, whole, &olds) &&
                   index_free_blocks(matcher->now, matcher->match->old_block, whole, &news);
    for (size_t i = 0; indexed && i < news.count; i++) {
        uint32_t key = (uint32_t)(news.items[i] >> 32);
        struct pgolens_related partners = pgolens_set_related(&olds, key);
        if (partners.count == 1 && pgolens_set_related(&news, key).count == 1)
            pair(matcher, (uint32_t)partners.items[0], (uint32_t)news.items[i]);
    }
    pgolens_set_free(&olds);
    pgolens_set_free(&news);
    return indexed;
}

/* Where the old block OLD went by the way that the new ARC takes, or PGOLENS_NONE. */
static uint32_t old_successor(const struct matcher *matcher, uint32_t old, uint32_t arc)
{
    uint32_t twin = pgolens_shape_arc(matcher->old, old, matcher->now->labels[arc]);
    return twin == PGOLENS_NONE ? twin : matcher->old->arcs[twin].destination;
}

/* Pairs the neighbours of the pairs made since the last call, and theirs in turn. */
static void spread(struct matcher *matcher)
{
    const struct pgolens_shape *old = matcher->old, *now = matcher->now;
    while (matcher->spread_count < matcher->paired_count) {
        uint32_t block = matcher->paired[matcher->spread_count++];
        uint32_t partner = matcher->match->old_block[block];
        for (uint32_t i = 0; i < now->out[block].real_count; i++) {
            uint32_t arc = now->out[block].items[i], next = old_successor(matcher, partner, arc);
            if (next != PGOLENS_NONE &&
                (matcher->trust_cases || now->labels[arc] < PGOLENS_ARC_FIRST_CASE))
                pair_if_alike(matcher, next, now->arcs[arc].destination);
        }
        if (now->in[block].real_count == 1 && old->in[partner].real_count == 1)
            pair_if_alike(matcher, old->arcs[old->in[partner].items[0]].source,
                          now->arcs[now->in[block].items[0]].source);
    }
}

/* Blocks lie much in the order of the source, so a block's partner follows that of the one before.
 */
static void pair_in_order(struct matcher *matcher)
{
    const uint32_t *old_block = matcher->match->old_block, *new_block = matcher->match->new_block;
    uint32_t last = PGOLENS_SHAPE_EXIT;
    for (uint32_t block = PGOLENS_SHAPE_FIRST_BLOCK; block < matcher->now->block_count; block++) {
        for (uint32_t old = last + 1;
             matcher->now->prints[block].tail && old_block[block] == PGOLENS_NONE &&
             old < matcher->old->block_count && old - last <= LONGEST_SEARCH;
             old++) {
            /* An empty block is too easily paired to end a stretch. */
            if (new_block[old] != PGOLENS_NONE && new_block[old] > block &&
                matcher->old->prints[old].tail)
                break;
            pair_if_alike(matcher, old, block);
        }
        spread(matcher);
        if (old_block[block] != PGOLENS_NONE && matcher->now->prints[block].tail)
            last = old_block[block];
    }
}

/* Whether the two leave by the same ways, and for a branch, whether one of those leads alike. */
static bool lead_alike(const struct matcher *matcher, uint32_t old, uint32_t now)
{
    const struct pgolens_arc_list *out = &matcher->now->out[now];
    if (out->real_count != matcher->old->out[old].real_count ||
        !matcher->old->prints[old].tail != !matcher->now->prints[now].tail)
        return false;
    /* Two ways at most, so that a large switch is not looked at again for each block before it. */
    for (uint32_t i = 0; i < out->real_count && i < 2; i++) {
        uint32_t next = matcher->now->arcs[out->items[i]].destination;
        uint32_t old_next = old_successor(matcher, old, out->items[i]);
        if (old_next != PGOLENS_NONE &&
            (matcher->match->old_block[next] == old_next ||
             (are_free(matcher, old_next, next) && end_alike(matcher, old_next, next))))
            return true;
    }
    return out->real_count < 2;
}

/* A block whose statements were edited is where it was. */
static void pair_by_place(struct matcher *matcher)
{
    for (uint32_t done = 0; done < matcher->paired_count; done++) {
        uint32_t block = matcher->paired[done];
        const struct pgolens_arc_list *out = &matcher->now->out[block];
        for (uint32_t i = 0; i < out->real_count; i++) {
            uint32_t now = matcher->now->arcs[out->items[i]].destination;
            uint32_t old = old_successor(matcher, matcher->match->old_block[block], out->items[i]);
            if (old != PGOLENS_NONE && are_free(matcher, old, now) &&
                lead_alike(matcher, old, now)) {
                pair(matcher, old, now);
                spread(matcher);
            }
        }
    }
}

/* Destinations count before labels, which all shift when a constant is put into an enum.  ARC_TO
   has a place for each old block, and TAKEN for each old arc. */
static void pair_arcs_of(const struct matcher *matcher, uint32_t block, uint32_t *arc_to,
                         bool *taken)
{
    const struct pgolens_shape *old = matcher->old, *now = matcher->now;
    struct pgolens_match *match = matcher->match;
    uint32_t partner = match->old_block[block];
    for (uint32_t i = 0; i < old->out[partner].count; i++)
        arc_to[old->arcs[old->out[partner].items[i]].destination] = old->out[partner].items[i];
    for (int by_label = 0; by_label < 2; by_label++)
        for (uint32_t i = 0; i < (by_label ? now->out[block].real_count : now->out[block].count);
             i++) {
            uint32_t arc = now->out[block].items[i];
            uint32_t next = match->old_block[now->arcs[arc].destination];
            uint32_t twin = by_label ? pgolens_shape_arc(old, partner, now->labels[arc])
                            : next == PGOLENS_NONE ? next
                                                   : arc_to[next];
            if (twin == PGOLENS_NONE || taken[twin] || match->old_arc[arc] != PGOLENS_NONE ||
                old->arcs[twin].source != partner || old->arcs[twin].fake != now->arcs[arc].fake)
                continue;
            match->old_arc[arc] = twin;
            taken[twin] = true;
        }
}

static bool is_unchanged(const struct matcher *matcher)
{
    const struct pgolens_shape *old = matcher->old, *now = matcher->now;
    if (old->block_count != now->block_count || old->arc_count != now->arc_count)
        return false;
    for (uint32_t i = 0; i < now->arc_count; i++)
        if (old->arcs[i].source != now->arcs[i].source ||
            old->arcs[i].destination != now->arcs[i].destination ||
            old->arcs[i].fake != now->arcs[i].fake)
            return false;
    for (uint32_t i = 0; i < matcher->paired_count; i++)
        if (matcher->match->old_block[matcher->paired[i]] != matcher->paired[i])
            return false;
    return true;
}

static uint32_t *unpaired(void **pool, uint32_t count)
{
    uint32_t *partners = pgolens_pool_array(pool, count, sizeof *partners);
    return partners ? memset(partners, 0xff, count * sizeof *partners) : NULL;
}

static bool pair_the_rest(struct matcher *matcher, void **pool)
{
    spread(matcher);
    matcher->trust_cases = true;
    matcher->spread_count = 0;
    spread(matcher);
    pair_in_order(matcher);
    pair_by_place(matcher);
    uint32_t *arc_to = unpaired(pool, matcher->old->block_count);
    bool *taken = pgolens_pool_array(pool, matcher->old->arc_count, sizeof *taken);
    for (uint32_t i = 0; arc_to && taken && i < matcher->paired_count; i++)
        pair_arcs_of(matcher, matcher->paired[i], arc_to, taken);
    return arc_to && taken;
}

bool pgolens_match_shapes(const struct pgolens_shape *old, const struct pgolens_shape *now,
                          void **pool, struct pgolens_match *match)
{
    *match = (struct pgolens_match){.old_block = unpaired(pool, now->block_count),
                                    .old_arc = unpaired(pool, now->arc_count),
                                    .new_block = unpaired(pool, old->block_count)};
    struct matcher matcher = {old, now, match, .paired = unpaired(pool, now->block_count)};
    if (!match->old_block || !match->old_arc || !match->new_block || !matcher.paired)
        return false;
    pair(&matcher, PGOLENS_SHAPE_ENTRY, PGOLENS_SHAPE_ENTRY);
    pair(&matcher, PGOLENS_SHAPE_EXIT, PGOLENS_SHAPE_EXIT);
    if (!pair_unique(&matcher, true) || !pair_unique(&matcher, false))
        return false;
    match->unchanged = is_unchanged(&matcher);
    if (!match->unchanged)
        return pair_the_rest(&matcher, pool);
    for (uint32_t block = 0; block < now->block_count; block++)
        match->old_block[block] = match->new_block[block] = block;
    for (uint32_t arc = 0; arc < now->arc_count; arc++)
        match->old_arc[arc] = arc;
    return true;
}
