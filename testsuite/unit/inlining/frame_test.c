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

static bool fits(uint64_t variables, uint64_t values, int32_t size, uint64_t in_use)
{
    return pgolens_fits_frame(&(struct pgolens_frame_need){variables, values, size}, in_use, 64);
}

START_TEST(values_fit_where_others_are_dead_and_variables_nowhere)
{
    ck_assert(fits(0, 48, 500, 16));
    ck_assert(!fits(0, 48, 500, 24));
    ck_assert(fits(0, 0, 500, 100));
    ck_assert(!fits(4, 0, 5, 0));
}
END_TEST

START_TEST(where_values_are_unknown_only_a_small_body_fits)
{
    ck_assert(fits(0, 0, 40, PGOLENS_UNKNOWN_BYTES));
    ck_assert(!fits(0, 0, 41, PGOLENS_UNKNOWN_BYTES));
}
END_TEST

START_TEST(an_unrolled_frame_gets_no_more_than_saved_registers_take)
{
    ck_assert(!pgolens_is_large_for_unrolled_frame(&(struct pgolens_frame_need){24, 24, 0}));
    ck_assert(pgolens_is_large_for_unrolled_frame(&(struct pgolens_frame_need){25, 24, 0}));
}
END_TEST

TESTS(frame, a_call_puts_every_live_value_in_the_frame,
      elsewhere_only_what_the_free_registers_cannot_hold,
      values_fit_where_others_are_dead_and_variables_nowhere,
      where_values_are_unknown_only_a_small_body_fits,
      an_unrolled_frame_gets_no_more_than_saved_registers_take)
