#include "lib/inlining/lift.h"
#include "testsuite/unit/unit_test.h"

/* Saves 20 units of time, the hidden cost of a call included. */
static struct pgolens_inline_site at_cutoff(int32_t growth)
{
    return (struct pgolens_inline_site){.count = 1000,
                                        .cutoff_count = 1000,
                                        .median_count = 1000000,
                                        .growth = growth,
                                        .call_time = 100,
                                        .time_saved = 14,
                                        .root_size = 500};
}

static bool inlined(struct pgolens_inline_site site)
{
    return pgolens_decide_inline(&site).inline_it;
}

START_TEST(a_hotter_call_may_add_more)
{
    ck_assert(inlined(at_cutoff(40)));
    struct pgolens_inline_site large = at_cutoff(400);
    ck_assert(!inlined(large));
    large.count *= 10;
    ck_assert(inlined(large));
}
END_TEST

START_TEST(in_a_flat_profile_the_cutoff_is_no_bar)
{
    struct pgolens_inline_site site = at_cutoff(400);
    site.median_count = site.count;
    site.root_size = 5;
    ck_assert(inlined(site));
}
END_TEST

START_TEST(a_huge_callee_is_moved_but_never_copied)
{
    struct pgolens_inline_site huge = at_cutoff(2000);
    huge.count *= 1000;
    ck_assert(!inlined(huge));
    huge.last_call = true;
    ck_assert(inlined(huge));
}
END_TEST

START_TEST(a_call_that_is_lost_in_its_callee_stays)
{
    struct pgolens_inline_site slow = at_cutoff(10);
    slow.call_time = 10000;
    ck_assert(!inlined(slow));
}
END_TEST

START_TEST(a_tail_call_is_worth_any_callee_that_can_be_copied)
{
    struct pgolens_inline_site site = at_cutoff(400);
    site.keeps_tail_call = true;
    ck_assert(inlined(site));
    site.growth = 2000;
    ck_assert(!inlined(site));
}
END_TEST

START_TEST(the_budget_bounds_a_caller)
{
    struct pgolens_inline_site site = at_cutoff(10);
    site.root_growth = pgolens_inline_budget(site.root_size) - 10;
    ck_assert(inlined(site));
    site.root_growth++;
    ck_assert(!inlined(site));
    ck_assert_uint_eq(pgolens_inline_budget(1), 100);
    ck_assert_uint_eq(pgolens_inline_budget(UINT32_MAX), 50000);
}
END_TEST

START_TEST(the_more_has_been_copied_the_hotter_a_call_must_be)
{
    struct pgolens_inline_site site = at_cutoff(20);
    site.total_growth = 8000;
    ck_assert(inlined(site));
    site.total_growth = 16000;
    ck_assert(!inlined(site));
    site.count *= 2;
    ck_assert(inlined(site));
}
END_TEST

TESTS(inline_plan, the_more_has_been_copied_the_hotter_a_call_must_be,
      a_tail_call_is_worth_any_callee_that_can_be_copied, in_a_flat_profile_the_cutoff_is_no_bar,
      a_hotter_call_may_add_more, a_huge_callee_is_moved_but_never_copied,
      a_call_that_is_lost_in_its_callee_stays, the_budget_bounds_a_caller)
