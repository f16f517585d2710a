#include <string.h>

#include "lib/merge/merge.h"

#include "lib/profiles/flow.h"
#include "testsuite/unit/sample.h"
#include "testsuite/unit/unit_test.h"

enum { FUNCTIONS = 4 };

static struct sample run_of(uint64_t build, uint64_t run)
{
    struct sample sample;
    sample_make((struct sample_request){build, run, FUNCTIONS, 12, .stock = false}, &sample);
    return sample;
}

/* Adds SAMPLE, and frees it. */
static bool add(struct pgolens_merge *merge, struct sample *sample, uint64_t weight)
{
    struct pgolens_error error;
    bool added = pgolens_merge_add(merge, &sample->gcda, weight, &error);
    ck_assert(added || error.cause == PGOLENS_CAUSE_VERSION);
    sample_free(sample);
    return added;
}

static struct pgolens_unit finish(struct pgolens_merge *merge)
{
    struct pgolens_bytes bytes = {0};
    struct pgolens_unit sum;
    struct pgolens_error error;
    pgolens_merge_encode(merge, &bytes);
    ck_assert(pgolens_unit_parse(bytes.data, bytes.size, &sum, &error));
    pgolens_bytes_free(&bytes);
    pgolens_merge_free(merge);
    return sum;
}

static void assert_counters(const struct pgolens_unit *sum, enum pgolens_counter_kind kind,
                            const int64_t *wanted, size_t size)
{
    const struct pgolens_counters *counters = &sum->gcda.functions[0].counters[kind];
    ck_assert_uint_eq(counters->count * sizeof *wanted, size);
    ck_assert_int_eq(memcmp(counters->values, wanted, size), 0);
}
#define ASSERT_COUNTERS(sum, kind, ...)                                                            \
    assert_counters(sum, kind, (const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}))

START_TEST(every_arc_is_the_weighted_sum_of_the_runs)
{
    uint64_t state = 3;
    for (uint64_t build = 0; build < 40; build++) {
        struct pgolens_merge merge = {0};
        struct pgolens_flow flow = {0};
        int64_t wanted[FUNCTIONS][32] = {{0}}, runs = 0;
        for (uint64_t run = 0; run <= build % 7; run++) {
            struct sample sample = run_of(build, run);
            int64_t weight = 1 + (int64_t)random_below(&state, 1000);
            for (size_t i = 0; i < FUNCTIONS; i++)
                for (uint32_t k = 0; k < sample.map.functions[i].arc_count; k++)
                    wanted[i][k] += sample.arcs[i][k] * weight;
            runs += weight;
            ck_assert(add(&merge, &sample, (uint64_t)weight));
        }
        ck_assert(pgolens_merge_headroom(&merge) == 1);
        struct pgolens_unit sum = finish(&merge);
        ck_assert(sum.has_map && sum.gcda.runs == runs);
        for (size_t i = 0; i < FUNCTIONS; i++) {
            ck_assert(pgolens_flow_solve(&sum.map.functions[i], &sum.gcda.functions[i], &flow));
            ck_assert_mem_eq(flow.arcs, wanted[i], flow.map->arc_count * sizeof *flow.arcs);
        }
        pgolens_flow_free(&flow);
        pgolens_unit_free(&sum);
    }
}
END_TEST

START_TEST(each_kind_of_counter_follows_its_own_rule)
{
    struct pgolens_merge merge = {0};
    for (int64_t run = 0; run < 2; run++) {
        struct sample sample = run_of(1, 0);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_POW2, 1, run);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_AVERAGE, INT64_MAX - 1, INT64_MIN / 2);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_IOR, 1 + run);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_FIRST_CALL, 9 - run, 4 * run, 4 - 4 * run);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_CONDITIONS, 4 << run);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_PATHS, INT64_MIN + run);
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_TOPN, 7, 2, 50, 3, 60 + run, 4, run ? -5 : 5, 0);
        sample.gcda.sum_max = UINT32_MAX / 2;
        ck_assert(add(&merge, &sample, run ? 10 : 1));
    }
    struct pgolens_unit sum = finish(&merge);
    ck_assert_uint_eq(sum.gcda.sum_max, UINT32_MAX);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_POW2, 11, 10);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_AVERAGE, INT64_MAX, -INT64_MAX);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_IOR, 3);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_FIRST_CALL, 8, 4, 4);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_CONDITIONS, 12);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_PATHS, INT64_MIN + 1);
    ASSERT_COUNTERS(&sum, PGOLENS_COUNTER_TOPN, 77, 3, 61, 40, 50, 33, 60, 4, -55, 0);
    pgolens_unit_free(&sum);
}
END_TEST

START_TEST(a_full_histogram_keeps_the_commonest_values)
{
    enum { VALUES = 90 };
    struct pgolens_merge merge = {0};
    int64_t wanted[VALUES] = {0}, total = 0;
    uint64_t state = 5;
    for (int run = 0; run < 400; run++) {
        struct sample sample = run_of(1, 0);
        int64_t value = (int64_t)random_below(&state, VALUES);
        int64_t count = 1 + (int64_t)random_below(&state, 1000);
        wanted[value] += count;
        total += count;
        SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_INDIRECT_CALL, count, 1, value, count);
        ck_assert(add(&merge, &sample, 1));
    }
    struct pgolens_unit sum = finish(&merge);
    const int64_t *site = sum.gcda.functions[0].counters[PGOLENS_COUNTER_INDIRECT_CALL].values;
    ck_assert(site[0] == -total && site[1] == PGOLENS_HISTOGRAM_PAIRS);
    for (size_t i = 0; i < PGOLENS_HISTOGRAM_PAIRS; i++) {
        int64_t commonest = 0;
        for (int64_t value = 0; value < VALUES; value++)
            commonest = wanted[value] > wanted[commonest] ? value : commonest;
        ck_assert(site[2 + 2 * i] == commonest && site[3 + 2 * i] == wanted[commonest]);
        wanted[commonest] = 0;
    }
    pgolens_unit_free(&sum);
}
END_TEST

START_TEST(another_build_is_refused_and_adds_nothing)
{
    struct pgolens_merge merge = {0};
    struct sample sample = run_of(1, 0);
    ck_assert(add(&merge, &sample, 1));
    for (int change = 0; change < 5; change++) {
        sample = run_of(1, 0);
        struct pgolens_gcda_function *last = &sample.gcda.functions[FUNCTIONS - 1];
        last->ident += change == 0;
        last->cfg_checksum += change == 1;
        last->counters[PGOLENS_COUNTER_ARCS].count -= change == 2;
        sample.gcda.version += change == 3;
        sample.gcda.function_count -= change == 4 ? 2 : 0;
        ck_assert(!add(&merge, &sample, 1));
    }
    struct pgolens_unit sum = finish(&merge);
    sample = run_of(1, 0);
    const struct pgolens_counters *arcs = &sample.gcda.functions[0].counters[PGOLENS_COUNTER_ARCS];
    assert_counters(&sum, PGOLENS_COUNTER_ARCS, arcs->values, arcs->count * sizeof *arcs->values);
    pgolens_unit_free(&sum);
    sample_free(&sample);
}
END_TEST

START_TEST(a_placeholder_and_a_missing_map_are_filled_in)
{
    struct pgolens_merge merge = {0};
    struct sample bare = run_of(1, 0), full = run_of(1, 1);
    uint32_t ident = full.gcda.functions[0].ident;
    bare.gcda.function_count--;
    bare.gcda.functions[0].ident = 0;
    ck_assert(add(&merge, &bare, 1) && add(&merge, &full, 1));
    struct pgolens_unit sum = finish(&merge);
    ck_assert(sum.has_map && sum.gcda.runs == 2 && sum.gcda.functions[0].ident == ident);
    pgolens_unit_free(&sum);
}
END_TEST

TESTS(merge, every_arc_is_the_weighted_sum_of_the_runs, each_kind_of_counter_follows_its_own_rule,
      a_full_histogram_keeps_the_commonest_values, another_build_is_refused_and_adds_nothing,
      a_placeholder_and_a_missing_map_are_filled_in)
