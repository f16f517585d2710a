#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/summary/build.h"
#include "lib/support/whole_file.h"
#include "testsuite/unit/sample.h"
#include "testsuite/unit/scratch.h"
#include "testsuite/unit/unit_test.h"

enum { MOST_COUNTS = 4000, ALL = PGOLENS_PERCENT_ALL };

struct counts {
    size_t count;
    struct pgolens_bin items[MOST_COUNTS];
};

static void add_count(struct counts *counts, int64_t count, uint32_t cost)
{
    if (count > 0)
        counts->items[counts->count++] = (struct pgolens_bin){(uint64_t)count, cost, 1};
}

static void add_blocks(struct counts *counts, const struct sample *sample)
{
    for (uint32_t i = 0; i < sample->map.function_count; i++) {
        const struct pgolens_map_function *map = &sample->map.functions[i];
        for (uint32_t block = 2; block < map->block_count; block++) {
            int64_t count = 0;
            for (uint32_t k = 0; k < map->arc_count; k++)
                count += map->arcs[k].source == block ? sample->arcs[i][k] : 0;
            add_count(counts, count, map->blocks[block].cost);
        }
    }
}

static int falling(const void *left, const void *right)
{
    const struct pgolens_bin *a = left, *b = right;
    return (a->count < b->count) - (a->count > b->count);
}

/* The rule, word for word. */
static uint64_t naive_threshold(struct counts *counts, pgolens_percent percent)
{
    unsigned __int128 total = 0, taken = 0;
    uint64_t threshold = PGOLENS_NO_COUNT;
    qsort(counts->items, counts->count, sizeof *counts->items, falling);
    for (size_t i = 0; i < counts->count; i++)
        total += (unsigned __int128)counts->items[i].count * counts->items[i].cost;
    for (size_t i = 0; i < counts->count && (percent == ALL || taken < total * percent / ALL);
         i++) {
        taken += (unsigned __int128)counts->items[i].count * counts->items[i].cost;
        threshold = counts->items[i].count;
    }
    return threshold;
}

static struct pgolens_summary *summarise(enum pgolens_weight weight)
{
    struct pgolens_tree tree;
    struct pgolens_error error;
    ck_assert(pgolens_tree_list(".", &(struct pgolens_walk){.wanted = pgolens_is_profile_name},
                                &tree, &error));
    struct pgolens_summary *summary = pgolens_summary_build(
        &tree, &(struct pgolens_summary_options){.weight = weight}, NULL, &error);
    ck_assert_ptr_nonnull(summary);
    pgolens_tree_free(&tree);
    return summary;
}

static void assert_cutoffs(const struct pgolens_summary *summary, struct counts *counts,
                           uint64_t *state)
{
    const pgolens_percent edges[] = {0, 1, 500000, 999000, ALL - 1, ALL};
    for (size_t i = 0; i < 60; i++) {
        pgolens_percent percent =
            i < 6 ? edges[i] : ALL - (pgolens_percent)(random_below(state, ALL) >> i % 16);
        uint64_t threshold = naive_threshold(counts, percent), within = 0;
        for (size_t k = 0; k < counts->count; k++)
            within += counts->items[k].count >= threshold;
        ck_assert_uint_eq(pgolens_summary_threshold(summary, 0, percent), threshold);
        ck_assert_uint_eq(pgolens_summary_counts_within(summary, percent), within);
        if (threshold == PGOLENS_NO_COUNT)
            continue;
        pgolens_percent least = pgolens_summary_percentile(summary, 0, threshold);
        ck_assert(naive_threshold(counts, least) <= threshold &&
                  naive_threshold(counts, least - 1) > threshold);
    }
}

START_TEST(cutoffs_of_counters_equal_the_naive_ones)
{
    static struct counts counts;
    uint64_t state = 7;
    enter_scratch();
    for (unsigned round = 0; round < 64; round++) {
        struct sample sample;
        int64_t values[150];
        size_t count = (size_t)(round % 9) * 18;
        counts.count = 0;
        for (size_t i = 0; i < count; i++) {
            values[i] =
                (int64_t)random_below(&state, (uint64_t)1 << random_below(&state, round + 1));
            values[i] = round == 62 ? INT64_MAX - values[i] : values[i];
            add_count(&counts, values[i], 1);
        }
        sample_make((struct sample_request){round, 0, 1, 1, .stock = true}, &sample);
        sample_set(&sample, 0, PGOLENS_COUNTER_ARCS, values, count);
        sample_write(&sample, "x.gcda");
        struct pgolens_summary *summary = summarise(PGOLENS_WEIGHT_COUNTERS);
        assert_cutoffs(summary, &counts, &state);
        pgolens_summary_free(summary);
        sample_free(&sample);
    }
}
END_TEST

START_TEST(cutoffs_of_time_equal_the_naive_ones)
{
    static struct counts counts;
    uint64_t state = 11;
    enter_scratch();
    for (uint64_t unit = 0; unit < 12; unit++) {
        struct sample sample;
        char path[32];
        snprintf(path, sizeof path, "%d/x.gcda", (int)unit);
        sample_make((struct sample_request){unit, 0, 6, 20, .stock = false}, &sample);
        sample_write(&sample, path);
        add_blocks(&counts, &sample);
        struct pgolens_summary *summary = summarise(PGOLENS_WEIGHT_TIME);
        assert_cutoffs(summary, &counts, &state);
        pgolens_summary_free(summary);
        sample_free(&sample);
    }
}
END_TEST

/* Two programs, ONE and TWO, are linked with SHARED.  ONE also loads LIBRARY. */
enum { ONE, TWO, SHARED, LIBRARY, UNITS };
static struct sample units[UNITS];
static uint64_t keys[UNITS];

static void make_two_programs(void)
{
    enter_scratch();
    for (uint64_t i = 0; i < UNITS; i++)
        sample_make((struct sample_request){i, 0, 5, 15, .has_main = i <= TWO}, &units[i]);
    SAMPLE_LINK(1, &units[ONE], &units[SHARED]);
    SAMPLE_LINK(1, &units[LIBRARY]);
    SAMPLE_LINK(2, &units[TWO], &units[SHARED]);
}

static struct pgolens_summary *summarise_units(void)
{
    for (int i = 0; i < UNITS; i++) {
        char path[32];
        struct pgolens_unit unit;
        struct pgolens_error error;
        snprintf(path, sizeof path, "%d.gcda", i);
        sample_write(&units[i], path);
        ck_assert(pgolens_unit_read(path, &unit, &error));
        keys[i] = unit.key;
        pgolens_unit_free(&unit);
    }
    return summarise(PGOLENS_WEIGHT_TIME);
}

START_TEST(a_unit_is_hot_if_it_is_hot_in_any_of_its_programs)
{
    static struct counts one, two;
    make_two_programs();
    struct pgolens_summary *summary = summarise_units();
    add_blocks(&one, &units[ONE]);
    add_blocks(&one, &units[SHARED]);
    add_blocks(&one, &units[LIBRARY]);
    add_blocks(&two, &units[TWO]);
    add_blocks(&two, &units[SHARED]);
    ck_assert_uint_eq(pgolens_summary_program_count(summary), 2);
    for (pgolens_percent percent = 0; percent <= ALL; percent += 12500) {
        uint64_t in_one = naive_threshold(&one, percent), in_two = naive_threshold(&two, percent);
        const uint64_t wanted[] = {in_one, in_two, in_one < in_two ? in_one : in_two, in_one};
        for (int i = 0; i < UNITS; i++)
            ck_assert_uint_eq(pgolens_summary_threshold(summary, keys[i], percent), wanted[i]);
    }
    struct pgolens_coverage coverage = pgolens_summary_coverage(summary, keys[LIBRARY]);
    ck_assert(!coverage.incomplete && coverage.runs_with_main && coverage.linked_units == 1);
    pgolens_summary_free(summary);
}
END_TEST

START_TEST(the_module_of_an_earlier_build_is_not_ranked)
{
    struct sample earlier;
    make_two_programs();
    sample_make((struct sample_request){99, 0, 5, 15, .stock = false}, &earlier);
    SAMPLE_LINK(3, &units[ONE], &units[SHARED], &earlier);
    struct pgolens_summary *summary = summarise_units();
    ck_assert_uint_eq(pgolens_summary_program_count(summary), 2);
    pgolens_summary_free(summary);
    sample_free(&earlier);
}
END_TEST

START_TEST(targets_are_found_among_the_units_that_ran_together)
{
    make_two_programs();
    uint32_t in_shared = units[SHARED].map.functions[1].ident;
    uint32_t in_library = units[LIBRARY].map.functions[1].ident;
    SAMPLE_SET(&units[ONE], 1, PGOLENS_COUNTER_INDIRECT_CALL, 9, 2, in_shared, 5, in_library, 4);
    struct pgolens_summary *summary = summarise_units();
    struct pgolens_target target;
    ck_assert(pgolens_summary_target(summary, keys[ONE], in_shared, &target));
    ck_assert(target.same_module && target.unit == keys[SHARED]);
    ck_assert_str_eq(target.name, units[SHARED].map.functions[1].name);
    ck_assert(pgolens_summary_target(summary, keys[ONE], in_library, &target));
    ck_assert(!target.same_module);
    ck_assert(!pgolens_summary_target(summary, keys[TWO], in_shared, &target));
    ck_assert(pgolens_summary_called_from_outside(summary, keys[SHARED], in_shared));
    ck_assert(!pgolens_summary_called_from_outside(summary, keys[LIBRARY], in_library));
    pgolens_summary_free(summary);
}
END_TEST

START_TEST(faulty_profiles_are_left_out_by_name)
{
    struct sample other;
    const struct pgolens_omission *omissions = NULL;
    make_two_programs();
    sample_make((struct sample_request){9, 0, 2, 5, .gcc_major = 16}, &other);
    sample_write(&other, "new/x.gcda");
    write_file("cut.gcda", "adcg", 4);
    struct pgolens_summary *summary = summarise_units();
    ck_assert_uint_eq(pgolens_summary_unit_count(summary), UNITS);
    ck_assert_uint_eq(pgolens_summary_omissions(summary, &omissions), 2);
    ck_assert(!strcmp(omissions[0].path, "cut.gcda") && strstr(omissions[0].cause, "truncated"));
    ck_assert(!strcmp(omissions[1].path, "new/x.gcda") && strstr(omissions[1].cause, "GCC 16"));
    pgolens_summary_free(summary);
    sample_free(&other);
}
END_TEST

START_TEST(a_summary_file_is_read_only_when_whole)
{
    struct pgolens_error error;
    struct pgolens_bytes file;
    make_two_programs();
    struct pgolens_summary *summary = summarise_units();
    ck_assert(pgolens_summary_write(summary, "whole", &error));
    struct pgolens_summary *read = pgolens_summary_read("whole", &error);
    ck_assert_uint_eq(pgolens_summary_threshold(read, keys[TWO], 900000),
                      pgolens_summary_threshold(summary, keys[TWO], 900000));
    ck_assert(pgolens_load("whole", &file, &error));
    for (size_t i = 0; i < file.size; i += i < 200 ? 1 : 37) {
        write_file("bad", file.data, i);
        ck_assert_ptr_null(pgolens_summary_read("bad", &error));
        ((char *)file.data)[i] ^= 1;
        write_file("bad", file.data, file.size);
        ((char *)file.data)[i] ^= 1;
        ck_assert_ptr_null(pgolens_summary_read("bad", &error));
    }
    pgolens_bytes_free(&file);
    pgolens_summary_free(summary);
    pgolens_summary_free(read);
}
END_TEST

TESTS(summary, cutoffs_of_counters_equal_the_naive_ones, cutoffs_of_time_equal_the_naive_ones,
      a_unit_is_hot_if_it_is_hot_in_any_of_its_programs,
      the_module_of_an_earlier_build_is_not_ranked,
      targets_are_found_among_the_units_that_ran_together, faulty_profiles_are_left_out_by_name,
      a_summary_file_is_read_only_when_whole)
