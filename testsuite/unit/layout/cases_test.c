#include "lib/layout/recount.h"
#include "testsuite/unit/unit_test.h"

START_TEST(even_edges_give_way_to_the_counts_of_the_cases)
{
    struct pgolens_case cases[] = {
        {950, false, 0.25}, {30, false, 0.25}, {0, false, 0.25}, {5000, true, 0.25}};
    ck_assert(pgolens_mend_cases(1000, cases, 4));
    ck_assert_double_eq_tol(cases[0].probability, 0.95, 1e-9);
    ck_assert_double_eq(cases[2].probability, 0);
    ck_assert_double_eq_tol(cases[3].probability, 0.02, 1e-9);
    ck_assert(!pgolens_mend_cases(1000, cases, 4));
}
END_TEST

START_TEST(cases_that_lost_their_counts_are_not_believed)
{
    struct pgolens_case cases[] = {{0, false, 0.5}, {10, false, 0.5}};
    ck_assert(!pgolens_mend_cases(1000, cases, 2));
    ck_assert(!pgolens_mend_cases(0, cases, 2));
    ck_assert_double_eq(cases[0].probability, 0.5);
}
END_TEST

TESTS(cases, even_edges_give_way_to_the_counts_of_the_cases,
      cases_that_lost_their_counts_are_not_believed)
