#include "lib/explain/hint.h"
#include "testsuite/unit/unit_test.h"

static bool contradicted(double promised, unsigned ways, uint64_t taken_of_1000)
{
    return pgolens_hint_contradicted(&(struct pgolens_hint){promised, ways, 1000, taken_of_1000},
                                     1);
}

START_TEST(a_hint_must_point_the_wrong_way)
{
    ck_assert(contradicted(0.9, 2, 0));
    ck_assert(contradicted(0.9, 2, 500));
    ck_assert(!contradicted(0.9, 2, 501));
    ck_assert(contradicted(0.1, 2, 500));
    ck_assert(!contradicted(0.1, 2, 499));
    ck_assert(!contradicted(0.55, 2, 480));
    ck_assert(contradicted(0.55, 2, 300));
}
END_TEST

START_TEST(a_likely_case_needs_more_than_an_even_share)
{
    ck_assert(!contradicted(0.9, 10, 300));
    ck_assert(contradicted(0.9, 10, 50));
    ck_assert(!contradicted(0.1, 10, 300));
}
END_TEST

START_TEST(only_hot_branches_count)
{
    struct pgolens_hint wrong = {0.9, 2, 1000, 0}, rare = {0.9, 2, 99, 0};
    ck_assert(pgolens_hint_contradicted(&wrong, 1000));
    ck_assert(!pgolens_hint_contradicted(&wrong, 1001));
    ck_assert(!pgolens_hint_contradicted(&rare, 1));
}
END_TEST

START_TEST(racy_counts_give_no_share_above_one)
{
    ck_assert_double_eq(pgolens_hint_measured(&(struct pgolens_hint){0.1, 2, 1000, 1020}), 1);
}
END_TEST

TESTS(hint, a_hint_must_point_the_wrong_way, a_likely_case_needs_more_than_an_even_share,
      only_hot_branches_count, racy_counts_give_no_share_above_one)
