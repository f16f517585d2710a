#include "lib/layout/chains.h"

#include <stdlib.h>

#include "lib/layout/jump_score.h"
#include "lib/support/heap.h"
#include "lib/support/pool.h"

enum { END = PGOLENS_CHAIN_END };

/* These two bound the time.  Once the steps are spent, chains are joined only end to end. */
enum { MOST_BLOCKS_IN_CHAIN = 512, STEPS_PER_JUMP = 4096 };

/* Code that runs this much less would only spread a chain over more cache lines. */
static const double most_density_ratio = 100;

/* One of two chains is cut into a front and a back, either of which may be empty. */
enum piece { FRONT, BACK, OTHER, PIECES };
static const enum piece inserted[] = {FRONT, OTHER, BACK}, rotated_before[] = {BACK, FRONT, OTHER},
                        rotated_after[] = {OTHER, BACK, FRONT};

struct merge {
    int32_t cut_chain, other_chain;
    int32_t back; /* its first block */
    const enum piece *pieces;
    int64_t gain;
};

struct chain {
    int32_t first, last;
    int32_t first_inner; /* of the jumps that start and end in it */
    uint32_t blocks;     /* 0 once it is part of another */
    int64_t bytes;
    double runs;
    struct merge best;
    uint32_t partner_blocks; /* when BEST was found */
};

struct place {
    int32_t chain;
    int64_t offset;
    int32_t first_out, first_in;
};

struct jump_links {
    int32_t next_out, next_in, next_inner;
};

struct crossing {
    int32_t partner, jump;
};

struct chainer {
    const struct pgolens_code *code;
    struct pgolens_chained_block *result;
    struct chain *chains;
    struct place *places;
    struct jump_links *links;
    struct crossing *crossings;
    struct pgolens_heap queue;
    int64_t steps_left;
};

/* Where a merge would put the blocks. */
struct shifts {
    int32_t other_chain;
    int64_t cut, by[PIECES];
};

static struct shifts shifts_of(const struct chainer *chainer, const struct merge *merge)
{
    int64_t whole = chainer->chains[merge->cut_chain].bytes;
    int64_t cut = merge->back == END ? whole : chainer->places[merge->back].offset, at = 0;
    const int64_t bytes[] = {cut, whole - cut, chainer->chains[merge->other_chain].bytes};
    struct shifts shifts = {merge->other_chain, cut, {0}};
    for (const enum piece *piece = merge->pieces; piece < merge->pieces + PIECES; piece++) {
        shifts.by[*piece] = at - (*piece == BACK ? cut : 0);
        at += bytes[*piece];
    }
    return shifts;
}

static enum piece piece_of(const struct place *place, const struct shifts *shifts)
{
    return place->chain == shifts->other_chain ? OTHER : place->offset < shifts->cut ? FRONT : BACK;
}

/* What JUMP gains by the merge. */
static int64_t gain_of(const struct chainer *chainer, int32_t number, const struct shifts *shifts)
{
    const struct pgolens_jump *jump = &chainer->code->jumps[number];
    const struct place *from = &chainer->places[jump->from], *to = &chainer->places[jump->to];
    int64_t moved = shifts->by[piece_of(to, shifts)] - shifts->by[piece_of(from, shifts)];
    if (from->chain == to->chain && moved == 0)
        return 0;
    int64_t distance = to->offset - from->offset - chainer->code->blocks[jump->from].bytes;
    int64_t before = from->chain == to->chain ? pgolens_jump_score(jump->kind, distance) : 0;
    return (pgolens_jump_score(jump->kind, distance + moved) - before) * (int64_t)jump->count;
}

/* The jumps between two chains. */
struct border {
    const struct crossing *begin, *end;
};

static void try_merge(struct chainer *chainer, struct merge merge, struct border border,
                      struct merge *best)
{
    const struct chain *cut = &chainer->chains[merge.cut_chain];
    const struct place *entry = &chainer->places[0];
    struct shifts shifts = shifts_of(chainer, &merge);
    bool splits = shifts.cut > 0 && shifts.cut < cut->bytes;
    if ((entry->chain == merge.cut_chain || entry->chain == merge.other_chain) &&
        shifts.by[piece_of(entry, &shifts)] != 0)
        return;
    if (splits && chainer->steps_left < 0)
        return;
    for (const struct crossing *each = border.begin; each < border.end; each++)
        merge.gain += gain_of(chainer, each->jump, &shifts);
    chainer->steps_left -= border.end - border.begin;
    for (int32_t jump = splits ? cut->first_inner : END; jump != END;
         jump = chainer->links[jump].next_inner, chainer->steps_left--)
        merge.gain += gain_of(chainer, jump, &shifts);
    if (merge.gain > best->gain)
        *best = merge;
}

/* A chain is cut only where that lets a jump into or out of the other fall through. */
static void try_merges(struct chainer *chainer, int32_t one, struct border border,
                       struct merge *best)
{
    int32_t partner = border.begin->partner;
    try_merge(chainer, (struct merge){one, partner, END, inserted, 0}, border, best);
    try_merge(chainer, (struct merge){partner, one, END, inserted, 0}, border, best);
    for (const struct crossing *each = border.begin; each < border.end; each++) {
        const struct pgolens_jump *jump = &chainer->code->jumps[each->jump];
        int32_t from = (int32_t)jump->from, to = (int32_t)jump->to;
        int32_t source = chainer->places[from].chain, target = chainer->places[to].chain;
        int32_t next = chainer->result[from].next;
        if (jump->kind == PGOLENS_JUMP_INDIRECT)
            continue;
        if (to == chainer->chains[target].first && next != END) {
            try_merge(chainer, (struct merge){source, target, next, inserted, 0}, border, best);
            try_merge(chainer, (struct merge){source, target, next, rotated_before, 0}, border,
                      best);
        }
        if (next == END && to != chainer->chains[target].first) {
            try_merge(chainer, (struct merge){target, source, to, inserted, 0}, border, best);
            try_merge(chainer, (struct merge){target, source, to, rotated_after, 0}, border, best);
        }
    }
}

static double density_of(const struct chain *chain)
{
    return chain->runs / (double)chain->bytes;
}

static bool may_merge(const struct chain *one, const struct chain *other)
{
    return one != other && one->blocks + other->blocks <= MOST_BLOCKS_IN_CHAIN &&
           density_of(one) <= density_of(other) * most_density_ratio &&
           density_of(other) <= density_of(one) * most_density_ratio;
}

static int by_partner(const void *one, const void *other)
{
    const struct crossing *a = one, *b = other;
    return a->partner != b->partner ? a->partner - b->partner : a->jump - b->jump;
}

/* Lists the jumps between a chain and those that it may merge with.  Returns the list's end. */
static struct crossing *find_crossings(struct chainer *chainer, const struct chain *chain)
{
    struct crossing *end = chainer->crossings;
    for (int32_t block = chain->first; block != END; block = chainer->result[block].next) {
        const struct place *place = &chainer->places[block];
        for (int32_t jump = place->first_out; jump != END; jump = chainer->links[jump].next_out) {
            *end = (struct crossing){chainer->places[chainer->code->jumps[jump].to].chain, jump};
            end += may_merge(chain, &chainer->chains[end->partner]);
        }
        for (int32_t jump = place->first_in; jump != END; jump = chainer->links[jump].next_in) {
            *end = (struct crossing){chainer->places[chainer->code->jumps[jump].from].chain, jump};
            end += may_merge(chain, &chainer->chains[end->partner]);
        }
    }
    qsort(chainer->crossings, (size_t)(end - chainer->crossings), sizeof *end, by_partner);
    return end;
}

static int32_t partner_in(const struct merge *merge, int32_t one)
{
    return merge->cut_chain == one ? merge->other_chain : merge->cut_chain;
}

static void queue_best_merge(struct chainer *chainer, int32_t number)
{
    struct chain *chain = &chainer->chains[number];
    const struct crossing *end = find_crossings(chainer, chain);
    chain->best.gain = 0;
    for (struct border border = {chainer->crossings, chainer->crossings}; border.begin < end;
         border.begin = border.end) {
        while (border.end < end && border.end->partner == border.begin->partner)
            border.end++;
        try_merges(chainer, number, border, &chain->best);
    }
    if (chain->best.gain == 0)
        return;
    chain->partner_blocks = chainer->chains[partner_in(&chain->best, number)].blocks;
    uint64_t key = (uint64_t)(INT64_MAX - chain->best.gain);
    pgolens_heap_push(&chainer->queue, (struct pgolens_heap_item){key, (uint32_t)number});
}

/* Moves the blocks from FIRST up to STOP to the end of the chain that will be NUMBER. */
static void append(struct chainer *chainer, struct chain *chain, int32_t number, int32_t first,
                   int32_t stop)
{
    for (int32_t block = first, next = END; block != stop; block = next) {
        next = chainer->result[block].next;
        chainer->result[block].previous = chain->last;
        chainer->result[block].next = END;
        *(chain->last == END ? &chain->first : &chainer->result[chain->last].next) = block;
        chainer->places[block].chain = number;
        chainer->places[block].offset = chain->bytes;
        const struct pgolens_code_block *added = &chainer->code->blocks[block];
        chain->last = block;
        chain->blocks++;
        chain->bytes += added->bytes;
        chain->runs += (double)added->count;
    }
}

static void merge_best(struct chainer *chainer, int32_t number)
{
    struct merge merge = chainer->chains[number].best;
    const int32_t firsts[] = {chainer->chains[merge.cut_chain].first, merge.back,
                              chainer->chains[merge.other_chain].first};
    struct chain merged = {.first = END, .last = END, .first_inner = END};
    for (const enum piece *piece = merge.pieces; piece < merge.pieces + PIECES; piece++)
        append(chainer, &merged, number, firsts[*piece], *piece == FRONT ? merge.back : END);
    for (int32_t block = merged.first; block != END; block = chainer->result[block].next)
        for (int32_t jump = chainer->places[block].first_out; jump != END;
             jump = chainer->links[jump].next_out)
            if (chainer->places[chainer->code->jumps[jump].to].chain == number) {
                chainer->links[jump].next_inner = merged.first_inner;
                merged.first_inner = jump;
            }
    chainer->chains[partner_in(&merge, number)].blocks = 0;
    chainer->chains[number] = merged;
}

static void start_chains(struct chainer *chainer)
{
    const struct pgolens_code *code = chainer->code;
    for (int32_t block = 0; block < (int32_t)code->block_count; block++) {
        chainer->result[block].next = END;
        chainer->places[block] = (struct place){.first_out = END, .first_in = END};
        chainer->chains[block] = (struct chain){.first = END, .last = END, .first_inner = END};
        append(chainer, &chainer->chains[block], block, block, END);
    }
    for (int32_t number = 0; number < (int32_t)code->jump_count; number++) {
        const struct pgolens_jump *jump = &code->jumps[number];
        if (jump->count == 0 || jump->from == jump->to)
            continue;
        struct place *from = &chainer->places[jump->from], *to = &chainer->places[jump->to];
        chainer->links[number] = (struct jump_links){from->first_out, to->first_in, END};
        from->first_out = to->first_in = number;
    }
}

struct pgolens_chained_block *pgolens_chain_blocks(const struct pgolens_code *code, void **pool)
{
    size_t blocks = code->block_count, jumps = code->jump_count + (size_t)1;
    struct chainer chainer = {
        .code = code,
        .result = pgolens_pool_array(pool, blocks, sizeof *chainer.result),
        .chains = pgolens_pool_array(pool, blocks, sizeof *chainer.chains),
        .places = pgolens_pool_array(pool, blocks, sizeof *chainer.places),
        .links = pgolens_pool_array(pool, jumps, sizeof *chainer.links),
        .crossings = pgolens_pool_array(pool, jumps, sizeof *chainer.crossings),
        .queue.items = pgolens_pool_array(pool, blocks, sizeof *chainer.queue.items),
        .steps_left = (int64_t)jumps * STEPS_PER_JUMP};
    if (!chainer.result || !chainer.chains || !chainer.places || !chainer.links ||
        !chainer.crossings || !chainer.queue.items)
        return NULL;
    start_chains(&chainer);
    for (int32_t block = 0; block < (int32_t)blocks; block++)
        queue_best_merge(&chainer, block);
    /* Of two chains, the one that changed later has weighed their merge.  So the queue needs only
       each chain's best, and learns that the partner has changed when its turn comes. */
    while (chainer.queue.size > 0) {
        int32_t number = (int32_t)pgolens_heap_pop(&chainer.queue).value;
        const struct chain *chain = &chainer.chains[number];
        if (chain->blocks == 0)
            continue;
        if (chainer.chains[partner_in(&chain->best, number)].blocks == chain->partner_blocks)
            merge_best(&chainer, number);
        queue_best_merge(&chainer, number);
    }
    for (size_t block = 0; block < blocks; block++)
        chainer.result[block].density = density_of(&chainer.chains[chainer.places[block].chain]);
    return chainer.result;
}
