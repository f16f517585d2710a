#include "lib/layout/align.h"
#include "testsuite/unit/unit_test.h"

START_TEST(only_code_that_ran_within_the_cutoff_is_aligned)
{
    ck_assert_int_eq(pgolens_decide_alignment(100, 100).function, 64);
    ck_assert_int_eq(pgolens_decide_alignment(100, 100).loops, 32);
    ck_assert_int_eq(pgolens_decide_alignment(99, 100).function, 0);
    ck_assert_int_eq(pgolens_decide_alignment(0, 0).function, 0);
}
END_TEST

TESTS(align, only_code_that_ran_within_the_cutoff_is_aligned)
