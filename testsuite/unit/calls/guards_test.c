#include "lib/calls/guards.h"
#include "testsuite/unit/unit_test.h"

enum { MOST = 16, SMALL = 5, CALLS_PER_PERCENT = 1000 };

struct planned {
    struct pgolens_call_target targets[MOST];
    struct pgolens_call_site site;
};

/* PERCENTS ends with a zero; what it leaves of 100 goes to uninstrumented code. */
static void describe(struct planned *made, const int *percents, enum pgolens_call_reach reach,
                     double miss_rate)
{
    made->site = (struct pgolens_call_site){.count = (uint64_t)100 * CALLS_PER_PERCENT,
                                            .miss_rate = miss_rate,
                                            .most_targets = 3,
                                            .targets = made->targets};
    for (; *percents; percents++)
        made->targets[made->site.target_count++] = (struct pgolens_call_target){
            .count = (uint64_t)*percents * CALLS_PER_PERCENT, .size = SMALL, .reach = reach};
}

static unsigned promoted_in(struct planned *made)
{
    unsigned promoted = 0;
    pgolens_choose_guards(&made->site);
    for (size_t i = 0; i < made->site.target_count; i++)
        promoted += made->targets[i].verdict == PGOLENS_CALL_PROMOTE;
    return promoted;
}

static unsigned promoted(const int *percents, enum pgolens_call_reach reach, double miss_rate)
{
    struct planned made;
    describe(&made, percents, reach, miss_rate);
    return promoted_in(&made);
}

static const int three[] = {40, 35, 25, 0}, five[] = {20, 20, 20, 20, 20, 0};

START_TEST(a_regular_site_is_promoted)
{
    ck_assert_uint_eq(promoted(three, PGOLENS_REACH_INLINABLE, 0), 3);
    ck_assert_uint_eq(promoted(three, PGOLENS_REACH_DIRECT, 0), 3);
    ck_assert_uint_eq(promoted(three, PGOLENS_REACH_INLINABLE, -1), 3);
    ck_assert_uint_eq(promoted((const int[]){100, 0}, PGOLENS_REACH_DIRECT, 0), 1);
}
END_TEST

START_TEST(a_random_site_needs_a_leading_target)
{
    ck_assert_uint_eq(promoted(five, PGOLENS_REACH_DIRECT, 0.8), 0);
    /* The simulated predictor learns a little of any sequence that training repeats. */
    ck_assert_uint_eq(promoted(five, PGOLENS_REACH_INLINABLE, 0.72), 0);
    ck_assert_uint_eq(promoted(three, PGOLENS_REACH_INLINABLE, 0.6), 0);
    ck_assert_uint_eq(promoted((const int[]){70, 30, 0}, PGOLENS_REACH_INLINABLE, 0.4), 2);
    ck_assert_uint_ge(promoted((const int[]){95, 5, 0}, PGOLENS_REACH_DIRECT, 0.05), 1);
}
END_TEST

START_TEST(a_small_target_saves_more)
{
    struct planned small, large;
    describe(&small, three, PGOLENS_REACH_INLINABLE, 0);
    describe(&large, three, PGOLENS_REACH_INLINABLE, 0);
    for (size_t i = 0; i < large.site.target_count; i++)
        large.targets[i].size = PGOLENS_MOST_INLINED_SIZE + 1;
    ck_assert_double_lt(pgolens_choose_guards(&large.site), pgolens_choose_guards(&small.site) - 3);
}
END_TEST

START_TEST(unlisted_calls_count)
{
    struct planned made;
    describe(&made, (const int[]){1, 0}, PGOLENS_REACH_INLINABLE, 0);
    ck_assert_uint_eq(promoted_in(&made), 0);
    ck_assert_int_eq(made.targets[0].verdict, PGOLENS_CALL_TOO_RARE);
    made.site.forced = true;
    ck_assert_uint_eq(promoted_in(&made), 1);
}
END_TEST

START_TEST(a_target_out_of_reach_takes_no_place)
{
    struct planned made;
    describe(&made, three, PGOLENS_REACH_INLINABLE, 0);
    made.targets[0].reach = PGOLENS_REACH_NONE;
    made.site.most_targets = 1;
    pgolens_choose_guards(&made.site);
    ck_assert_int_eq(made.targets[0].verdict, PGOLENS_CALL_OUT_OF_REACH);
    ck_assert_int_eq(made.targets[1].verdict, PGOLENS_CALL_PROMOTE);
    ck_assert_int_eq(made.targets[2].verdict, PGOLENS_CALL_TOO_MANY);
}
END_TEST

static void describe_at_random(struct planned *made, uint64_t *seed)
{
    uint64_t count = random_below(seed, (uint64_t)1 << random_below(seed, 56));
    made->site = (struct pgolens_call_site){.count = random_below(seed, 4 * count + 1),
                                            .miss_rate = (double)random_below(seed, 12) / 10 - 0.1,
                                            .most_targets = random_below(seed, MOST),
                                            .target_count = random_below(seed, MOST + 1),
                                            .targets = made->targets};
    for (size_t i = 0; i < made->site.target_count; i++, count -= random_below(seed, count + 1))
        made->targets[i] = (struct pgolens_call_target){
            .count = count, .size = random_below(seed, 100), .reach = random_below(seed, 3)};
}

/* Racing threads can make the targets' counts add up to more than the site's. */
START_TEST(any_site_gets_a_sound_plan)
{
    uint64_t seed = 4;
    for (int round = 0; round < 5000; round++) {
        struct planned made;
        describe_at_random(&made, &seed);
        double gain = pgolens_choose_guards(&made.site);
        unsigned guards = promoted_in(&made);
        ck_assert(gain >= 0 && gain < 30);
        ck_assert((gain > 0) == (guards > 0));
        ck_assert_uint_le(guards, made.site.most_targets);
        for (size_t i = 0; i < made.site.target_count; i++)
            ck_assert(made.targets[i].verdict != PGOLENS_CALL_PROMOTE ||
                      (made.targets[i].reach != PGOLENS_REACH_NONE &&
                       made.targets[i].count >= pgolens_calls_made(&made.site) / 21));
        made.site.most_targets++;
        ck_assert_double_ge(pgolens_choose_guards(&made.site), gain);
        made.site.forced = true;
        ck_assert_uint_ge(promoted_in(&made), guards);
    }
}
END_TEST

START_TEST(among_many_targets_only_a_dominant_one_is_trusted)
{
    static const int mixed[] = {30, 25, 20, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 0};
    static const int dominated[] = {91, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0};
    ck_assert_uint_eq(promoted(mixed, PGOLENS_REACH_INLINABLE, 0), 0);
    ck_assert_uint_eq(promoted(dominated, PGOLENS_REACH_INLINABLE, 0), 1);
}
END_TEST

TESTS(call_plan, among_many_targets_only_a_dominant_one_is_trusted, a_regular_site_is_promoted,
      a_random_site_needs_a_leading_target, a_small_target_saves_more, unlisted_calls_count,
      a_target_out_of_reach_takes_no_place, any_site_gets_a_sound_plan)
