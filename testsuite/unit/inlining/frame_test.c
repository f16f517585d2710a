#include "lib/inlining/frame.h"
#include "testsuite/unit/unit_test.h"

START_TEST(a_call_puts_every_live_value_in_the_frame)
{
    struct pgolens_live_values few = {.integer_bytes = 24, .other_bytes = 32, .others = 2};
    ck_assert_uint_eq(pgolens_bytes_in_frame(few, true), 56);
    ck_assert_uint_eq(pgolens_bytes_in_frame(few, false), 0);
}
END_TEST

START_TEST(elsewhere_only_what_the_free_registers_cannot_hold)
{
    struct pgolens_live_values many = {.integer_bytes = 80, .other_bytes = 17 * 32, .others = 17};
    ck_assert_uint_eq(pgolens_bytes_in_frame(many, false), 16 + 2 * 32);
}
END_TEST

START_TEST(an_uncounted_body_is_harmless_only_if_it_is_small)
{
    ck_assert(!pgolens_is_large_for_unrolled_frame(pgolens_assumed_bytes_in_frame(40)));
    ck_assert(pgolens_is_large_for_unrolled_frame(pgolens_assumed_bytes_in_frame(41)));
}
END_TEST

TESTS(frame, a_call_puts_every_live_value_in_the_frame,
      elsewhere_only_what_the_free_registers_cannot_hold,
      an_uncounted_body_is_harmless_only_if_it_is_small)
