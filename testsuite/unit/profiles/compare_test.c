#include "lib/profiles/compare.h"

#include <math.h>

#include "testsuite/unit/sample.h"
#include "testsuite/unit/unit_test.h"

enum { FUNCTIONS = 5 };

static double block_weight(const struct sample *sample, size_t function, uint32_t block)
{
    const struct pgolens_map_function *map = &sample->map.functions[function];
    int64_t count = 0;
    for (uint32_t i = 0; i < map->arc_count; i++)
        count += map->arcs[i].source == block ? sample->arcs[function][i] : 0;
    return (double)count * map->blocks[block].cost;
}

static double naive_overlap(const struct sample runs[2])
{
    double totals[2] = {0}, overlap = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < FUNCTIONS; i++)
            for (uint32_t block = 2; block < runs[0].map.functions[i].block_count; block++) {
                double a = block_weight(&runs[0], i, block), b = block_weight(&runs[1], i, block);
                totals[0] += pass == 0 ? a : 0;
                totals[1] += pass == 0 ? b : 0;
                overlap += pass == 1 ? fmin(a / totals[0], b / totals[1]) : 0;
            }
    return overlap;
}

static void add_loss(void *loss, const struct pgolens_difference *difference)
{
    if (difference->kind == PGOLENS_DIFFERENT_FUNCTION)
        *(double *)loss += difference->size;
}

static struct pgolens_comparison compare(const struct sample runs[2])
{
    struct pgolens_unit units[2];
    const struct pgolens_unit *const pair[] = {&units[0], &units[1]};
    double loss = 0;
    struct pgolens_comparison comparison = {.report = add_loss, .context = &loss};
    for (int side = 0; side < 2; side++) {
        struct pgolens_bytes bytes = {0};
        struct pgolens_error error;
        pgolens_gcda_encode(&runs[side].gcda, &bytes);
        ck_assert(pgolens_unit_parse(bytes.data, bytes.size, &units[side], &error));
        pgolens_bytes_free(&bytes);
    }
    ck_assert(pgolens_comparison_weigh(&comparison, pair));
    ck_assert(pgolens_comparison_add(&comparison, pair));
    ck_assert_double_eq_tol(comparison.overlap + loss, 1, 1e-9);
    pgolens_unit_free(&units[0]);
    pgolens_unit_free(&units[1]);
    comparison.context = NULL;
    return comparison;
}

START_TEST(the_overlap_equals_the_naive_one_with_either_sides_map)
{
    for (uint64_t build = 0; build < 90; build++) {
        struct sample runs[2];
        for (uint64_t side = 0; side < 2; side++)
            sample_make(
                (struct sample_request){build, side, FUNCTIONS, 15, .stock = build % 3 == side},
                &runs[side]);
        ck_assert_double_eq_tol(compare(runs).overlap, naive_overlap(runs), 1e-9);
        sample_free(&runs[0]);
        sample_free(&runs[1]);
    }
}
END_TEST

START_TEST(a_changed_function_overlaps_nowhere)
{
    struct sample runs[2];
    for (size_t side = 0; side < 2; side++)
        sample_make((struct sample_request){1, 1, FUNCTIONS, 15, .stock = true}, &runs[side]);
    for (size_t i = 0; i < FUNCTIONS; i++)
        runs[1].gcda.functions[i].cfg_checksum++;
    struct pgolens_comparison comparison = compare(runs);
    ck_assert(comparison.overlap == 0 && comparison.changed_functions == FUNCTIONS);
    sample_free(&runs[0]);
    sample_free(&runs[1]);
}
END_TEST

TESTS(compare, the_overlap_equals_the_naive_one_with_either_sides_map,
      a_changed_function_overlaps_nowhere)
