#include "lib/hotness/trim.h"
#include "testsuite/unit/unit_test.h"

START_TEST(a_varied_profile_is_trimmed_at_its_cutoff)
{
    struct pgolens_trim_thresholds varied = {
        .largest = 9000000, .median = 1000000, .bulk = 200000, .cutoff = 5000};
    ck_assert_uint_eq(pgolens_trim_count(&varied), 5000);
}
END_TEST

START_TEST(code_near_the_median_is_trimmed_only_on_request)
{
    struct pgolens_trim_thresholds flat = {
        .largest = 9000000, .median = 6400000, .bulk = 2000000, .cutoff = 1000000};
    ck_assert_uint_eq(pgolens_trim_count(&flat), 100000);
    flat.cutoff_is_given = true;
    ck_assert_uint_eq(pgolens_trim_count(&flat), 1000000);
}
END_TEST

START_TEST(nothing_is_trimmed_beside_one_long_loop)
{
    struct pgolens_trim_thresholds skewed = {
        .largest = 9000000, .median = 9000000, .bulk = 4500000, .cutoff = 4500000};
    ck_assert_uint_eq(pgolens_trim_count(&skewed), 0);
}
END_TEST

TESTS(trim, a_varied_profile_is_trimmed_at_its_cutoff,
      code_near_the_median_is_trimmed_only_on_request, nothing_is_trimmed_beside_one_long_loop)
