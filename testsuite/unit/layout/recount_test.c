#include "lib/layout/recount.h"
#include "testsuite/unit/unit_test.h"

START_TEST(too_low_a_count_is_always_wrong)
{
    ck_assert(pgolens_count_is_wrong(0, 1000, false));
    ck_assert(!pgolens_count_is_wrong(700, 1000, true));
}
END_TEST

START_TEST(too_high_a_count_is_wrong_only_with_one_way_in)
{
    ck_assert(pgolens_count_is_wrong(1000, 10, true));
    ck_assert(!pgolens_count_is_wrong(1000, 10, false));
}
END_TEST

TESTS(recount, too_low_a_count_is_always_wrong, too_high_a_count_is_wrong_only_with_one_way_in)
