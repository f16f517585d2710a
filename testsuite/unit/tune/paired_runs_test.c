#include <math.h>

#include "lib/tune/paired_runs.h"
#include "testsuite/unit/unit_test.h"

/* The ratios 1 to COUNT, out of order. */
static struct pgolens_ratio ranks(unsigned count, double risk)
{
    struct pgolens_paired_runs runs = {0};
    for (unsigned i = 0; i < count; i++)
        pgolens_paired_runs_add(&runs, 1 + i * 61 % count);
    return pgolens_paired_runs_ratio(&runs, risk);
}

START_TEST(bounds_are_those_of_the_sign_test)
{
    static const struct {
        unsigned count, low;
    } known[] = {{6, 1}, {8, 1}, {9, 2}, {10, 2}, {20, 6}, {30, 10}, {60, 22}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        struct pgolens_ratio ratio = ranks(known[i].count, 0.025);
        ck_assert_double_eq(ratio.median, (known[i].count + 1) / 2.0);
        ck_assert_double_eq(ratio.low, known[i].low);
        ck_assert_double_eq(ratio.high, known[i].count + 1 - known[i].low);
    }
}
END_TEST

START_TEST(few_pairs_bound_nothing)
{
    for (unsigned count = 1; count <= 5; count++) {
        ck_assert_double_eq(ranks(count, 0.025).low, 0);
        ck_assert(isinf(ranks(count, 0.025).high));
    }
}
END_TEST

TESTS(paired_runs, bounds_are_those_of_the_sign_test, few_pairs_bound_nothing)
