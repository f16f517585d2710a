#include "lib/contexts/miss_rate.h"
#include "testsuite/unit/unit_test.h"

START_TEST(a_context_misses_no_more_than_it_can)
{
    typedef struct pgolens_outcomes outcomes;
    const outcomes merged = {1000, 0.5};
    ck_assert_double_eq(pgolens_miss_rate_in_context(0.3, merged, (outcomes){500, 0.48}), 0.3);
    ck_assert_double_eq(pgolens_miss_rate_in_context(0.3, merged, (outcomes){500, 0.01}), 0.01);
    ck_assert_double_eq_tol(pgolens_miss_rate_in_context(0.01, merged, (outcomes){500, 0.4}), 0.02,
                            1e-12);
    ck_assert_double_eq(pgolens_miss_rate_in_context(0.3, merged, (outcomes){0, 0}), 0.3);
}
END_TEST

TESTS(miss_rate, a_context_misses_no_more_than_it_can)
