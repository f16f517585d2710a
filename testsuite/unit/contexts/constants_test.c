#include "lib/contexts/constants.h"

#include "lib/contexts/layout.h"
#include "lib/contexts/table.h"
#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

enum { FIRST = 1, SECOND = 2, THIRD = 4 };
enum { BEFORE = 2, HEADER, BODY, BLOCKS };

/* f (10, x, first + second) */
static const struct pgolens_passed call = {FIRST | THIRD, {0, 0, FIRST | SECOND}};

START_TEST(an_argument_is_constant_if_all_that_it_is_made_of_are)
{
    ck_assert_uint_eq(pgolens_constants_passed(&call, 0), FIRST);
    ck_assert_uint_eq(pgolens_constants_passed(&call, SECOND | THIRD), FIRST);
    ck_assert_uint_eq(pgolens_constants_passed(&call, FIRST | SECOND), FIRST | THIRD);
    ck_assert_uint_eq(pgolens_constants_passed(&(struct pgolens_passed){0}, UINT16_MAX), 0);
}
END_TEST

static double gain(struct pgolens_fold fold, pgolens_parameters constants, uint64_t trips)
{
    const uint64_t blocks[BLOCKS] = {
        [BEFORE] = 100, [HEADER] = 100 * (trips + 1), [BODY] = 100 * trips};
    fold.saving = pgolens_fold_saving(PGOLENS_FOLD_WHOLE, 3);
    return pgolens_folding_gain(&fold, 1, constants, blocks, BLOCKS);
}

START_TEST(a_fold_saves_its_time_whenever_its_block_runs)
{
    struct pgolens_fold fold = {.block = BODY, .needs = FIRST | THIRD};
    ck_assert_double_eq(gain(fold, FIRST | SECOND | THIRD, 50), 15000);
    ck_assert_double_eq(gain(fold, FIRST | SECOND, 50), 0);
}
END_TEST

START_TEST(a_loops_counter_is_constant_only_if_the_loop_is_short)
{
    struct pgolens_fold fold = {
        .block = BODY, .loop = HEADER, .before_loop = BEFORE, .needs = FIRST};
    ck_assert_double_eq(gain(fold, FIRST, 16), 4800);
    ck_assert_double_eq(gain(fold, FIRST, 17), 0);
}
END_TEST

START_TEST(a_fold_outside_the_function_is_ignored)
{
    ck_assert_double_eq(gain((struct pgolens_fold){.block = BLOCKS}, FIRST, 1), 0);
    ck_assert_double_eq(gain((struct pgolens_fold){.block = BODY, .loop = BLOCKS}, FIRST, 1), 0);
    ck_assert_double_eq(gain((struct pgolens_fold){BODY, HEADER, BLOCKS, 0, 0}, FIRST, 1), 0);
}
END_TEST

START_TEST(the_table_keeps_what_it_says_of_constants)
{
    const struct pgolens_fold fold = {BODY, HEADER, BEFORE, THIRD, 300};
    const struct pgolens_context_call site = {.place = {"a.c", 7}, .passed = call};
    const struct pgolens_context_entry entry = {
        .call_count = 1, .calls = &site, .fold_count = 1, .folds = &fold};
    struct pgolens_bytes bytes = {0};
    pgolens_context_table_encode(&entry, 1, &bytes);
    void *pool = NULL;
    for (size_t size = 0; size <= bytes.size; size++) {
        size_t count = 0;
        struct pgolens_cursor in = pgolens_cursor_over(bytes.data, size);
        const struct pgolens_context_entry *read =
            pgolens_context_table_decode(&in, PGOLENS_CONTEXT_VERSION, &pool, &count);
        ck_assert(in.failed == (size < bytes.size));
        if (in.failed)
            continue;
        ck_assert_uint_eq(read->fold_count, 1);
        ck_assert_mem_eq(read->folds, &fold, sizeof fold);
        ck_assert_mem_eq(&read->calls->passed, &call, sizeof call);
    }
    pgolens_pool_free(&pool);
    pgolens_bytes_free(&bytes);
}
END_TEST

TESTS(constants, an_argument_is_constant_if_all_that_it_is_made_of_are,
      a_fold_saves_its_time_whenever_its_block_runs,
      a_loops_counter_is_constant_only_if_the_loop_is_short, a_fold_outside_the_function_is_ignored,
      the_table_keeps_what_it_says_of_constants)
