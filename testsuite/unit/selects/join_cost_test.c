#include "lib/selects/join_cost.h"
#include "testsuite/unit/unit_test.h"

static const struct pgolens_machine machine = {.issue_width = 4, .penalty = 20};

static struct pgolens_join_site coin_then(double second_share)
{
    return (struct pgolens_join_site){.first_share = 0.5,
                                      .second_share = second_share,
                                      .first_miss_rate = 0.5,
                                      .second_miss_rate = second_share,
                                      .second_work = 2,
                                      .hoisted_work = 4,
                                      .second_latency = 6};
}

START_TEST(a_coin_before_a_rare_test_is_joined)
{
    struct pgolens_join_site site = coin_then(0.02);
    struct pgolens_join_verdict verdict = pgolens_decide_join(&site, &machine);
    ck_assert(verdict.join);
    ck_assert_double_eq_tol(verdict.miss_rate, 0.01, 1e-9);
}
END_TEST

START_TEST(a_predictable_first_test_stays_apart)
{
    struct pgolens_join_site site = coin_then(0.02);
    site.first_miss_rate = 0;
    ck_assert(!pgolens_decide_join(&site, &machine).join);
}
END_TEST

START_TEST(a_result_as_random_as_before_pays_only_as_a_select)
{
    struct pgolens_join_site site = coin_then(0.99);
    site.second_miss_rate = 0.01;
    ck_assert(!pgolens_decide_join(&site, &machine).join);
    site.may_become_select = true;
    site.select_work = 2;
    ck_assert(pgolens_decide_join(&site, &machine).join);
}
END_TEST

START_TEST(a_costly_second_test_stays_apart)
{
    struct pgolens_join_site site = coin_then(0.02);
    site.second_work = site.hoisted_work = 100;
    ck_assert(!pgolens_decide_join(&site, &machine).join);
}
END_TEST

TESTS(join_cost, a_coin_before_a_rare_test_is_joined, a_predictable_first_test_stays_apart,
      a_result_as_random_as_before_pays_only_as_a_select, a_costly_second_test_stays_apart)
