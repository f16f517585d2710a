#include <stdlib.h>

#include "lib/layout/order.h"
#include "testsuite/unit/unit_test.h"

enum {
    ALWAYS = PGOLENS_JUMP_ALWAYS,
    BRANCH = PGOLENS_JUMP_CONDITIONAL,
    TABLE = PGOLENS_JUMP_INDIRECT
};

/* Each block has 16 bytes, and the count that flows into it. */
static struct pgolens_order_verdict order_of(uint32_t block_count, const struct pgolens_jump *jumps,
                                             uint32_t jump_count, uint32_t *order)
{
    struct pgolens_code_block *blocks = calloc(block_count, sizeof *blocks);
    for (uint32_t i = 0; i < block_count; i++)
        blocks[i].bytes = 16;
    for (uint32_t i = 0; i < jump_count; i++) {
        blocks[jumps[i].to].count += jumps[i].count;
        blocks[0].count += jumps[i].from == 0 ? jumps[i].count : 0;
    }
    struct pgolens_code code = {blocks, jumps, block_count, jump_count};
    struct pgolens_order_verdict verdict = pgolens_order_blocks(&code, order);
    free(blocks);
    return verdict;
}

static struct pgolens_jump jump(uint32_t from, uint32_t to, uint64_t count, int kind)
{
    return (struct pgolens_jump){from, to, count, kind};
}

static void assert_permutation(const uint32_t *order, uint32_t count)
{
    bool *seen = calloc(count, sizeof *seen);
    uint32_t different = 0;
    for (uint32_t i = 0; i < count; i++)
        if (order[i] < count && !seen[order[i]]) {
            seen[order[i]] = true;
            different++;
        }
    free(seen);
    ck_assert_uint_eq(different, count);
    ck_assert_uint_eq(order[0], 0);
}

START_TEST(the_usual_arm_falls_through_and_what_never_ran_comes_last)
{
    const struct pgolens_jump jumps[] = {jump(0, 3, 10, BRANCH), jump(0, 4, 90, BRANCH),
                                         jump(3, 5, 10, ALWAYS), jump(4, 5, 90, ALWAYS),
                                         jump(1, 2, 0, ALWAYS)};
    uint32_t order[6];
    struct pgolens_order_verdict verdict = order_of(6, jumps, 5, order);
    ck_assert(verdict.reorder);
    ck_assert_mem_eq(order, ((uint32_t[]){0, 4, 5, 3, 1, 2}), sizeof order);
    ck_assert_uint_eq(verdict.taken_before, 110);
    ck_assert_uint_eq(verdict.taken_after, 20);
}
END_TEST

START_TEST(a_chain_is_cut_for_an_arm_that_runs_almost_half_the_time)
{
    const struct pgolens_jump jumps[] = {jump(0, 1, 55, BRANCH), jump(0, 2, 45, BRANCH),
                                         jump(2, 1, 45, ALWAYS)};
    uint32_t order[3];
    ck_assert_uint_eq(order_of(3, jumps, 3, order).taken_after, 55);
    ck_assert_mem_eq(order, ((uint32_t[]){0, 2, 1}), sizeof order);
}
END_TEST

START_TEST(an_order_that_is_as_good_is_left)
{
    const struct pgolens_jump jumps[] = {jump(0, 1, 5, ALWAYS), jump(1, 1, UINT64_MAX / 2, BRANCH),
                                         jump(1, 2, 5, BRANCH)};
    uint32_t order[3];
    ck_assert(!order_of(3, jumps, 3, order).reorder);
    ck_assert(!order_of(1, jumps, 0, order).reorder);
}
END_TEST

START_TEST(any_graph_gets_each_block_once)
{
    enum { MOST = 60 };
    uint64_t state = 17;
    for (int round = 0; round < 2000; round++) {
        uint32_t blocks = 1 + random_below(&state, MOST), order[MOST];
        uint32_t count = random_below(&state, 3 * (uint64_t)blocks);
        struct pgolens_jump jumps[3 * MOST];
        for (uint32_t i = 0; i < count; i++) {
            jumps[i].from = random_below(&state, blocks);
            jumps[i].to = random_below(&state, blocks);
            jumps[i].count = random_below(&state, 100);
            jumps[i].count <<= round % 50;
            jumps[i].kind = random_below(&state, 3);
        }
        order_of(blocks, jumps, count, order);
        assert_permutation(order, blocks);
    }
}
END_TEST

/* One block jumps to all handlers, and all come back to one. */
START_TEST(the_handlers_of_a_huge_interpreter_each_become_one_run)
{
    enum { HANDLERS = 5000, BLOCKS = 2 + 2 * HANDLERS };
    static struct pgolens_jump jumps[3 * HANDLERS + 1];
    static uint32_t order[BLOCKS];
    uint32_t count = 0;
    uint64_t runs = 0;
    for (uint32_t first = 2; first < 2 + HANDLERS; first++) {
        jumps[count++] = jump(0, first, first, TABLE);
        jumps[count++] = jump(first, first + HANDLERS, first, ALWAYS);
        jumps[count++] = jump(first + HANDLERS, 1, first, ALWAYS);
        runs += first;
    }
    jumps[count++] = jump(1, 0, runs, ALWAYS);
    struct pgolens_order_verdict verdict = order_of(BLOCKS, jumps, count, order);
    assert_permutation(order, BLOCKS);
    ck_assert_uint_eq(verdict.taken_before, 4 * runs);
    ck_assert_uint_le(verdict.taken_after, 3 * runs);
}
END_TEST

TESTS(order, the_usual_arm_falls_through_and_what_never_ran_comes_last,
      a_chain_is_cut_for_an_arm_that_runs_almost_half_the_time, an_order_that_is_as_good_is_left,
      any_graph_gets_each_block_once, the_handlers_of_a_huge_interpreter_each_become_one_run)
