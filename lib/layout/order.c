#include "lib/layout/order.h"

#include <stdlib.h>

#include "lib/layout/chains.h"
#include "lib/layout/jump_score.h"
#include "lib/support/pool.h"

/* So that scores are exact, and cannot overflow. */
static const double most_runs = 0x1p31;
enum { MOST_BLOCK_BYTES = 1 << 16 };

/* A copy of CODE with counts and sizes in range; without blocks if memory runs out. */
static struct pgolens_code scaled(const struct pgolens_code *code, void **pool)
{
    struct pgolens_code_block *blocks = pgolens_pool_array(pool, code->block_count, sizeof *blocks);
    struct pgolens_jump *jumps = pgolens_pool_array(pool, code->jump_count, sizeof *jumps);
    if (!blocks || !jumps)
        return (struct pgolens_code){0};
    double runs = 0;
    for (uint32_t i = 0; i < code->jump_count; i++)
        runs += (double)code->jumps[i].count;
    uint64_t divisor = (uint64_t)(runs / most_runs) + 1;
    for (uint32_t i = 0; i < code->block_count; i++) {
        uint32_t bytes = code->blocks[i].bytes;
        blocks[i].count = code->blocks[i].count;
        blocks[i].bytes = bytes < 1 ? 1 : bytes > MOST_BLOCK_BYTES ? MOST_BLOCK_BYTES : bytes;
    }
    for (uint32_t i = 0; i < code->jump_count; i++) {
        jumps[i] = code->jumps[i];
        jumps[i].count = jumps[i].count / divisor + (jumps[i].count % divisor != 0);
    }
    return (struct pgolens_code){blocks, jumps, code->block_count, code->jump_count};
}

struct head {
    int32_t block;
    double density;
};

static int by_falling_density(const void *one, const void *other)
{
    const struct head *a = one, *b = other;
    return a->density > b->density ? -1 : a->density < b->density ? 1 : a->block - b->block;
}

static bool line_up(const struct pgolens_code *code, uint32_t *order, void **pool)
{
    const struct pgolens_chained_block *chained = pgolens_chain_blocks(code, pool);
    struct head *heads = pgolens_pool_array(pool, code->block_count, sizeof *heads);
    if (!chained || !heads)
        return false;
    size_t count = 0;
    for (int32_t block = 0; block < (int32_t)code->block_count; block++)
        if (chained[block].previous == PGOLENS_CHAIN_END)
            heads[count++] = (struct head){block, chained[block].density};
    qsort(heads + 1, count - 1, sizeof *heads, by_falling_density);
    for (const struct head *head = heads; head < heads + count; head++)
        for (int32_t block = head->block; block != PGOLENS_CHAIN_END; block = chained[block].next)
            *order++ = (uint32_t)block;
    return true;
}

struct rating {
    double score, taken;
};

/* OFFSETS is room for a number for each block. */
static struct rating rate(const struct pgolens_code *code, const struct pgolens_jump *jumps,
                          const uint32_t *order, int64_t *offsets)
{
    int64_t at = 0;
    for (uint32_t i = 0; i < code->block_count; i++) {
        offsets[order[i]] = at;
        at += code->blocks[order[i]].bytes;
    }
    struct rating rating = {0, 0};
    for (const struct pgolens_jump *jump = jumps; jump < jumps + code->jump_count; jump++) {
        int64_t distance = offsets[jump->to] - offsets[jump->from] - code->blocks[jump->from].bytes;
        rating.score += (double)pgolens_jump_score(jump->kind, distance) * (double)jump->count;
        if (distance != 0 || jump->kind == PGOLENS_JUMP_INDIRECT)
            rating.taken += (double)jump->count;
    }
    return rating;
}

static uint64_t as_count(double runs)
{
    return runs < 0x1p64 ? (uint64_t)runs : UINT64_MAX;
}

struct pgolens_order_verdict pgolens_order_blocks(const struct pgolens_code *code, uint32_t *order)
{
    struct pgolens_order_verdict verdict = {0};
    for (uint32_t i = 0; i < code->block_count; i++)
        order[i] = i;
    void *pool = NULL;
    struct pgolens_code small = scaled(code, &pool);
    int64_t *offsets = pgolens_pool_array(&pool, code->block_count, sizeof *offsets);
    if (small.block_count > 0 && offsets) {
        struct rating before = rate(&small, code->jumps, order, offsets);
        if (line_up(&small, order, &pool)) {
            struct rating after = rate(&small, code->jumps, order, offsets);
            verdict.reorder = after.score > before.score;
            verdict.taken_before = as_count(before.taken);
            verdict.taken_after = as_count(after.taken);
        }
    }
    pgolens_pool_free(&pool);
    return verdict;
}
