#include "lib/profiles/flow.h"

#include <string.h>

#include "testsuite/unit/sample.h"
#include "testsuite/unit/unit_test.h"

START_TEST(any_spanning_tree_gives_the_true_counts)
{
    struct sample sample;
    struct pgolens_flow flow = {0};
    sample_make((struct sample_request){1, 2, 2000, 60, .stock = true}, &sample);
    for (uint32_t i = 0; i < sample.map.function_count; i++) {
        const struct pgolens_map_function *map = &sample.map.functions[i];
        int64_t outflow[62] = {0};
        ck_assert(pgolens_flow_solve(map, &sample.gcda.functions[i], &flow));
        ck_assert(flow.map && !flow.inconsistent && (int64_t)flow.entries == sample.arcs[i][0]);
        ck_assert_mem_eq(flow.arcs, sample.arcs[i], map->arc_count * sizeof *flow.arcs);
        for (uint32_t k = 0; k < map->arc_count; k++)
            outflow[map->arcs[k].source] += sample.arcs[i][k];
        outflow[1] = outflow[0];
        ck_assert_mem_eq(flow.blocks, outflow, map->block_count * sizeof *outflow);
    }
    pgolens_flow_free(&flow);
    sample_free(&sample);
}
END_TEST

/* Block 2 goes on to block 3, or leaves by an arc that is the difference of the two counters. */
static struct pgolens_flow solve_fork(bool fake, uint32_t counter_count, int64_t in, int64_t on)
{
    static struct pgolens_map_block blocks[4];
    static struct pgolens_map_arc arcs[] = {
        {0, 2, true, false}, {2, 3, true, false}, {2, 1, false, false}, {3, 1, false, false}};
    static const struct pgolens_map_function map = {
        .block_count = 4, .arc_count = 4, .blocks = blocks, .arcs = arcs};
    static struct pgolens_flow flow;
    struct pgolens_gcda_function function = {
        .counters = {{true, counter_count, (int64_t[]){in, on, 0}}}};
    arcs[2].fake = fake;
    ck_assert(pgolens_flow_solve(&map, &function, &flow));
    return flow;
}

START_TEST(only_a_real_arc_below_zero_is_inconsistent)
{
    struct pgolens_flow flow = solve_fork(false, 2, 10, 11);
    ck_assert(flow.inconsistent && flow.arcs[2] == 0 && flow.blocks[3] == 11);
    ck_assert(!solve_fork(true, 2, 10, 11).inconsistent);
    ck_assert(solve_fork(false, 2, INT64_MIN, INT64_MAX).inconsistent);
}
END_TEST

START_TEST(counters_that_do_not_fit_are_not_solved)
{
    ck_assert_ptr_null(solve_fork(false, 1, 10, 4).map);
    ck_assert_ptr_null(solve_fork(false, 3, 10, 4).map);
    ck_assert_int_eq(solve_fork(false, 2, 10, 4).arcs[2], 6);
}
END_TEST

TESTS(flow, any_spanning_tree_gives_the_true_counts, only_a_real_arc_below_zero_is_inconsistent,
      counters_that_do_not_fit_are_not_solved)
