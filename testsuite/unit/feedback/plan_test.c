#include "lib/feedback/plan_format.h"
#include "lib/support/hash.h"
#include "pgolens/summary.h"
#include "testsuite/unit/unit_test.h"

static uint64_t falling(const char *key, pgolens_percent percent, const void *profile)
{
    (void)key;
    (void)profile;
    return PGOLENS_PERCENT_ALL + 1 - percent;
}

static struct pgolens_plan plan_with(const char *argument, struct pgolens_gcc_threshold gcc)
{
    struct pgolens_plan plan = {.unit = 77, .count_scale = 1, .asked = pgolens_default_settings()};
    ck_assert(pgolens_apply_argument(&plan.asked, argument));
    pgolens_set_cutoffs(&plan, gcc, falling, NULL);
    return plan;
}

static void expect(const char *argument, struct pgolens_gcc_threshold gcc, uint64_t hot,
                   uint64_t trim)
{
    struct pgolens_plan plan = plan_with(argument, gcc);
    ck_assert_uint_eq(pgolens_hot_threshold(&plan, gcc), hot);
    ck_assert_uint_eq(plan.trim_count, trim);
    ck_assert_uint_le(plan.cold_below, hot);
    pgolens_settings_free(&plan.asked);
}

START_TEST(the_threshold_is_only_lowered_unless_the_user_sets_it)
{
    const struct pgolens_gcc_threshold high = {5000, false}, low = {1, false}, param = {5000, true};
    expect("dump", high, 1001, 500001 / 64);
    expect("dump", low, 1, 500001 / 64);
    expect("hot=90", high, 100001, 0);
    expect("hot=gcc", high, 5000, 0);
    expect("hot=90", param, 5000, 0);
    expect("trim-cutoff=99", param, 5000, 10001);
}
END_TEST

START_TEST(a_plan_comes_back_whole_and_damage_is_noticed)
{
    struct pgolens_plan plan = plan_with("select-model=basic",
                                         (struct pgolens_gcc_threshold){9, false}),
                        read;
    struct pgolens_bytes bytes = {0};
    struct pgolens_error error;
    pgolens_plan_encode(&plan, &bytes);
    ck_assert(pgolens_plan_decode(bytes.data, bytes.size, &read, &error));
    ck_assert_mem_eq(&read, &plan, offsetof(struct pgolens_plan, asked));
    ck_assert(!read.asked.latency_model && read.asked.select);
    pgolens_settings_free(&read.asked);
    for (size_t i = 0; i < bytes.size; i++) {
        ck_assert(!pgolens_plan_decode(bytes.data, i, &read, &error));
        ((unsigned char *)bytes.data)[i] ^= 4;
        ck_assert(!pgolens_plan_decode(bytes.data, bytes.size, &read, &error));
        ck_assert(i > 0 || error.cause == PGOLENS_CAUSE_VERSION);
        ((unsigned char *)bytes.data)[i] ^= 4;
    }
    pgolens_bytes_free(&bytes);
    pgolens_settings_free(&plan.asked);
}
END_TEST

START_TEST(names_from_a_later_release_are_passed_over)
{
    struct pgolens_bytes bytes = {0};
    static const char later[] = "\2\2unroll\0\7icp\0\11unroll=off\0join=off\0";
    pgolens_bytes_add(&bytes, later, sizeof later);
    pgolens_bytes_u64(&bytes, pgolens_hash(0, later, sizeof later));
    struct pgolens_plan read;
    struct pgolens_error error;
    ck_assert(pgolens_plan_decode(bytes.data, bytes.size, &read, &error));
    ck_assert_uint_eq(read.icp_count, 9);
    ck_assert_uint_eq(read.hot_count, PGOLENS_NO_COUNT);
    ck_assert(!read.asked.join);
    pgolens_settings_free(&read.asked);
    pgolens_bytes_free(&bytes);
}
END_TEST

TESTS(plan, the_threshold_is_only_lowered_unless_the_user_sets_it,
      a_plan_comes_back_whole_and_damage_is_noticed, names_from_a_later_release_are_passed_over)
