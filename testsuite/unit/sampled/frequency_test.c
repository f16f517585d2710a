#include "lib/sampled/frequency.h"

#include "testsuite/unit/unit_test.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

static void expect(const struct pgolens_likely_edge *edges, size_t edge_count, const double *wanted,
                   size_t block_count)
{
    double got[8];
    ck_assert(pgolens_frequencies(edges, edge_count, got, block_count));
    for (size_t i = 0; i < block_count; i++)
        ck_assert_double_eq_tol(got[i], wanted[i], 1e-9);
}

START_TEST(the_arms_of_a_branch_join_again)
{
    struct pgolens_likely_edge edges[] = {{0, 1, 0.25}, {0, 2, 0.75}, {1, 3, 1}, {2, 3, 1}};
    expect(edges, LENGTH(edges), (double[]){1, 0.25, 0.75, 1}, 4);
}
END_TEST

START_TEST(nested_loops_multiply)
{
    struct pgolens_likely_edge edges[] = {{0, 1, 1},   {1, 2, 1},    {2, 2, 0.9},
                                          {2, 3, 0.1}, {3, 1, 0.75}, {3, 4, 0.25}};
    expect(edges, LENGTH(edges), (double[]){1, 4, 40, 4, 1}, 5);
}
END_TEST

START_TEST(an_exit_may_be_numbered_before_the_latch)
{
    struct pgolens_likely_edge edges[] = {
        {0, 1, 1}, {1, 2, 0.2}, {1, 3, 0.8}, {2, 4, 1}, {3, 1, 1}};
    expect(edges, LENGTH(edges), (double[]){1, 5, 1, 4, 1}, 5);
}
END_TEST

START_TEST(an_endless_loop_is_bounded)
{
    struct pgolens_likely_edge edges[] = {{0, 1, 1}, {1, 1, 1}};
    expect(edges, LENGTH(edges), (double[]){1, PGOLENS_MOST_GUESSED_TRIPS, 0}, 3);
}
END_TEST

TESTS(frequency, the_arms_of_a_branch_join_again, nested_loops_multiply,
      an_exit_may_be_numbered_before_the_latch, an_endless_loop_is_bounded)
