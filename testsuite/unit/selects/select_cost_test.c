#include "lib/selects/select_cost.h"
#include "testsuite/unit/unit_test.h"

static const struct pgolens_machine machine = {.issue_width = 4, .penalty = 20};

enum { NONE = PGOLENS_NO_INPUT };

/* state = hash (state) < limit ? state + 1 : state, where the hash takes 8 cycles. */
static const struct pgolens_operation hashed_chain[] = {
    {PGOLENS_OPERATION_CARRIED, {4, NONE, NONE}, 0, 0, 0},
    {PGOLENS_OPERATION_PLAIN, {0, NONE, NONE}, 8, 0, 0},
    {PGOLENS_OPERATION_PLAIN, {1, NONE, NONE}, 1, 0, 0},
    {PGOLENS_OPERATION_PLAIN, {0, NONE, NONE}, 1, 0, 0},
    {PGOLENS_OPERATION_CHOICE, {3, 0, NONE}, 0, 1, 0.5},
};

static struct pgolens_select_site site_in(struct pgolens_recurrence loop, double miss_rate)
{
    return (struct pgolens_select_site){.taken = 0.5,
                                        .miss_rate_known = true,
                                        .miss_rate = miss_rate,
                                        .arm_work = {1, 0},
                                        .phi_count = 1,
                                        .select_work = 2.5,
                                        .whole_loop_seen = true,
                                        .runs_per_trip = 1,
                                        .other_work = 6,
                                        .recurrence = loop};
}

static enum pgolens_form form_of(struct pgolens_select_site site)
{
    return pgolens_decide_select(&site, PGOLENS_MODEL_LATENCY, &machine).form;
}

START_TEST(a_select_puts_its_condition_on_the_chain)
{
    struct pgolens_recurrence loop =
        pgolens_recurrence_of(&(struct pgolens_dependences){hashed_chain, 5, 2});
    ck_assert_double_eq_tol(loop.as_branch, 0.5, 1e-9);
    ck_assert_double_eq_tol(loop.as_select, 10, 1e-9);
    ck_assert_double_eq_tol(loop.delay, 9.5, 1e-9);
    ck_assert_int_eq(form_of(site_in(loop, 0.5)), PGOLENS_FORM_SELECT);
    ck_assert_int_eq(form_of(site_in(loop, 0.1)), PGOLENS_FORM_BRANCH);
}
END_TEST

START_TEST(a_condition_off_the_chain_costs_no_latency)
{
    const struct pgolens_operation count_if[] = {
        {PGOLENS_OPERATION_CARRIED, {3, NONE, NONE}, 0, 0, 0},
        {PGOLENS_OPERATION_PLAIN, {NONE, NONE, NONE}, 200, 0, 0},
        {PGOLENS_OPERATION_PLAIN, {0, NONE, NONE}, 1, 0, 0},
        {PGOLENS_OPERATION_CHOICE, {2, 0, NONE}, 0, 1, 0.5},
    };
    struct pgolens_recurrence loop =
        pgolens_recurrence_of(&(struct pgolens_dependences){count_if, 4, 1});
    ck_assert_double_eq_tol(loop.as_select, 2, 1e-9);
}
END_TEST

START_TEST(a_search_out_of_cache_stays_a_branch)
{
    struct pgolens_recurrence cached = {2, 5 + pgolens_load_latency(0, 0), 0};
    struct pgolens_recurrence uncached = {2, 5 + pgolens_load_latency(0.5, 0.3), 0};
    ck_assert_int_eq(form_of(site_in(cached, 0.5)), PGOLENS_FORM_SELECT);
    ck_assert_int_eq(form_of(site_in(uncached, 0.5)), PGOLENS_FORM_BRANCH);
}
END_TEST

START_TEST(basic_is_the_documented_formula)
{
    struct pgolens_select_site site = {.taken = 0.8, .arm_work = {3, 1}, .phi_count = 2};
    struct pgolens_select_verdict verdict =
        pgolens_decide_select(&site, PGOLENS_MODEL_BASIC, &machine);
    ck_assert_double_eq_tol(verdict.miss_rate, 0.2, 1e-9);
    ck_assert_double_eq_tol(verdict.select_cost, 6, 1e-9);
    ck_assert_double_eq_tol(verdict.branch_cost, 0.8 * 2 + 0.2 * 14, 1e-9);
    ck_assert_int_eq(verdict.form, PGOLENS_FORM_BRANCH);
}
END_TEST

static struct pgolens_select_site random_site(uint64_t *seed)
{
    double as_branch = (double)random_below(seed, 10);
    struct pgolens_recurrence loop = {as_branch, as_branch + (double)random_below(seed, 20),
                                      (double)random_below(seed, 30)};
    struct pgolens_select_site site = site_in(loop, 0);
    site.taken = (double)random_below(seed, 51) / 100;
    site.select_work += (double)random_below(seed, 20);
    site.whole_loop_seen = random_below(seed, 2);
    return site;
}

START_TEST(more_misses_never_bring_the_branch_back)
{
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        struct pgolens_select_site site = random_site(&seed);
        bool was_select = false;
        for (int percent = 0; percent <= 100; percent += 5) {
            site.miss_rate = percent / 100.0;
            bool is_select = form_of(site) == PGOLENS_FORM_SELECT;
            ck_assert(is_select || !was_select);
            was_select = is_select;
        }
    }
}
END_TEST

START_TEST(an_unmeasured_choice_holds_at_any_predictability)
{
    uint64_t seed = 4;
    int decided = 0, left = 0;
    for (int round = 0; round < 500; round++) {
        struct pgolens_select_site site = random_site(&seed), unmeasured = site;
        unmeasured.miss_rate_known = false;
        enum pgolens_form form = form_of(unmeasured);
        site.miss_rate = site.taken * (double)random_below(&seed, 101) / 100;
        ck_assert(form == PGOLENS_FORM_LEFT || form == form_of(site));
        ++*(form == PGOLENS_FORM_LEFT ? &left : &decided);
    }
    ck_assert(decided > 0 && left > 0);
}
END_TEST

TESTS(select_cost, a_select_puts_its_condition_on_the_chain,
      a_condition_off_the_chain_costs_no_latency, a_search_out_of_cache_stays_a_branch,
      basic_is_the_documented_formula, more_misses_never_bring_the_branch_back,
      an_unmeasured_choice_holds_at_any_predictability)
