#include <string.h>

#include "lib/explain/guess_list.h"
#include "lib/support/pool.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/unit_test.h"

static void *pool;

/* A unit with one branch in FILE, which was guessed to go to block 3 and always went to block 4. */
static struct pgolens_dump unit(const char *directory, const char *file, int64_t calls)
{
    static struct pgolens_dump_heuristic vote = {2, 3, "pointer", 0.99};
    struct pgolens_dump_function function =
        SKETCH(&pool, EDGE(0, 2, 1, calls), EDGE(2, 3, 0.99, 0), EDGE(2, 4, 0.01, calls),
               EDGE(3, 1, 1, 0), EDGE(4, 1, 1, calls));
    function.heuristics = &vote;
    function.heuristic_count = 1;
    function.place.file = file;
    for (size_t i = 0; i < function.block_count; i++)
        function.blocks[i].place.file = file;
    return (struct pgolens_dump){.directory = directory,
                                 .hot_threshold = 500,
                                 .function_count = 1,
                                 .functions = pgolens_pool_copy(&pool, &function, sizeof function)};
}

static struct pgolens_guess_list listed(const struct pgolens_guess_filter *filter)
{
    static struct pgolens_dump dumps[3];
    struct pgolens_guess_list list;
    struct pgolens_error error;
    dumps[0] = unit("/p/a", "../list.h", 200);
    dumps[1] = unit("/p", "main.c", 1100);
    dumps[2] = unit("/p", "./list.h", 1000);
    ck_assert(pgolens_list_guesses(dumps, 3, filter, &list, &error));
    return list;
}

START_TEST(copies_of_a_line_are_one_row)
{
    struct pgolens_guess_list list = listed(NULL);
    ck_assert_uint_eq(list.causes.count, 2);
    ck_assert_str_eq(list.causes.items[0].path, "/p/list.h");
    ck_assert_uint_eq(list.causes.items[0].sites, 2);
    ck_assert_uint_eq(list.causes.items[0].count, 1000);
    ck_assert_double_eq_tol(list.causes.items[0].misplaced, 1200 * 0.99 * 3, 1e-6);
    ck_assert_str_eq(list.functions[0].function->place.file, "main.c");
    pgolens_guess_list_free(&list);
}
END_TEST

START_TEST(hot_and_cold_follow_the_threshold)
{
    struct pgolens_guess_list list = listed(NULL);
    ck_assert_uint_eq(list.hot_guessed_cold.count, 2);
    ck_assert_uint_eq(list.hot_guessed_cold.items[1].sites, 1); /* 200 is below the threshold */
    ck_assert_uint_eq(list.hot_guessed_cold.items[0].block, 4);
    ck_assert_uint_eq(list.cold_guessed_hot.items[0].block, 3);
    pgolens_guess_list_free(&list);
}
END_TEST

static bool is_file(const void *wanted, const char *directory, const char *file, const char *symbol)
{
    (void)directory;
    (void)symbol;
    return !strcmp(wanted, file);
}

START_TEST(a_filter_leaves_the_whole_as_it_is)
{
    struct pgolens_guess_list list = listed(&(struct pgolens_guess_filter){is_file, "main.c"});
    ck_assert_double_eq(list.time, 2 * 2300);
    ck_assert_uint_eq(list.causes.count, 1);
    ck_assert_uint_eq(list.function_count, 1);
    ck_assert_uint_eq(list.predictor_count, 1);
    ck_assert_double_eq(list.predictors->count, 1100);
    ck_assert_double_eq(list.predictors->hits, 0);
    ck_assert_uint_eq(list.predictors->branches_right, 0);
    pgolens_guess_list_free(&list);
}
END_TEST

TESTS(guess_list, copies_of_a_line_are_one_row, hot_and_cold_follow_the_threshold,
      a_filter_leaves_the_whole_as_it_is)
