#include "lib/stale/fit.h"

#include <string.h>

#include "lib/profiles/flow.h"
#include "lib/support/pool.h"
#include "testsuite/unit/sample.h"
#include "testsuite/unit/unit_test.h"

enum { FIRST_BLOCK = PGOLENS_SHAPE_FIRST_BLOCK, MANY_HASHES = 60000 };

/* A function with room for an edit at each of its arcs. */
struct version {
    struct pgolens_map_function map;
    struct pgolens_function_details details;
    double *guesses;
};

static struct version version_of(const struct pgolens_map_function *map, uint64_t seed,
                                 uint32_t hashes, void **pool)
{
    size_t blocks = map->block_count + 2 * (size_t)map->arc_count,
           arcs = 4 * (size_t)map->arc_count;
    struct version made = {*map, .guesses = pgolens_pool_array(pool, arcs, sizeof(double))};
    uint32_t *ways = pgolens_pool_array(pool, blocks, sizeof *ways);
    made.map.blocks = pgolens_pool_array(pool, blocks, sizeof *map->blocks);
    made.map.arcs = pgolens_pool_array(pool, arcs, sizeof *map->arcs);
    made.details.blocks = pgolens_pool_array(pool, blocks, sizeof *made.details.blocks);
    made.details.arc_labels = pgolens_pool_array(pool, arcs, sizeof(uint32_t));
    memcpy(made.map.blocks, map->blocks, map->block_count * sizeof *map->blocks);
    memcpy(made.map.arcs, map->arcs, map->arc_count * sizeof *map->arcs);
    for (uint32_t i = FIRST_BLOCK; i < map->block_count; i++) {
        made.details.blocks[i].tail = (uint16_t)(1 + random_below(&seed, hashes));
        made.details.blocks[i].whole = (uint8_t)(hashes == MANY_HASHES ? i : 0);
    }
    for (uint32_t i = 0; i < map->arc_count; i++)
        made.details.arc_labels[i] = map->arcs[i].fake ? 0 : ++ways[map->arcs[i].source];
    for (size_t i = 0; i < arcs; i++)
        made.guesses[i] = 1;
    return made;
}

static uint32_t add_block(struct version *version)
{
    version->details.blocks[version->map.block_count].tail = UINT16_MAX;
    version->map.blocks[version->map.block_count].cost = 1;
    return version->map.block_count++;
}

static void add_arc(struct version *version, uint32_t from, uint32_t to, uint32_t label)
{
    version->details.arc_labels[version->map.arc_count] = label;
    version->map.arcs[version->map.arc_count++] =
        (struct pgolens_map_arc){.source = from, .destination = to};
}

/* Puts an `if` on about one arc in five.  With ANYWHERE, its body ends in a jump to any block. */
static void edit(struct version *version, uint64_t *seed, bool anywhere)
{
    uint32_t arcs = version->map.arc_count, blocks = version->map.block_count;
    for (uint32_t i = 0; i < arcs; i++) {
        if (version->map.arcs[i].fake || (i > 0 && random_below(seed, 5) > 0))
            continue;
        uint32_t next = version->map.arcs[i].destination;
        uint32_t test = add_block(version), body = add_block(version);
        version->map.arcs[i].destination = test;
        add_arc(version, test, body, PGOLENS_ARC_TRUE);
        add_arc(version, test, next, PGOLENS_ARC_FALSE);
        add_arc(version, body, anywhere ? 1 + (uint32_t)random_below(seed, blocks - 1) : next, 0);
    }
}

static struct pgolens_fit fit(const struct version *old, const struct version *now,
                              const struct pgolens_gcda_function *counters, bool presumed,
                              void **pool)
{
    struct pgolens_fit_request request = {
        {&old->map, &old->details}, {&now->map, &now->details}, counters, now->guesses, presumed};
    return pgolens_fit_function(&request, pool);
}

static bool adds_up(const struct version *now, const struct pgolens_fit *fitted, void **pool)
{
    int64_t *in = pgolens_pool_array(pool, now->map.block_count, sizeof *in);
    int64_t *out = pgolens_pool_array(pool, now->map.block_count, sizeof *out);
    bool sound = true;
    for (uint32_t i = 0; i < now->map.arc_count; i++) {
        sound &= fitted->arcs[i] >= 0;
        out[now->map.arcs[i].source] += fitted->arcs[i];
        in[now->map.arcs[i].destination] += fitted->arcs[i];
    }
    in[PGOLENS_SHAPE_ENTRY] = in[PGOLENS_SHAPE_EXIT];
    out[PGOLENS_SHAPE_EXIT] = out[PGOLENS_SHAPE_ENTRY];
    for (uint32_t i = 0; i < now->map.block_count; i++)
        sound &= in[i] == out[i] && in[i] == fitted->blocks[i];
    return sound;
}

static struct sample functions(uint64_t seed, uint32_t count, uint32_t most_blocks)
{
    struct sample sample;
    sample_make((struct sample_request){seed, seed + 1, count, most_blocks, .stock = true},
                &sample);
    return sample;
}

START_TEST(an_unchanged_function_keeps_every_count)
{
    struct sample sample = functions(1, 200, 60);
    for (uint32_t i = 0; i < sample.map.function_count; i++) {
        struct version old = version_of(&sample.map.functions[i], i, 3, &sample.pool);
        struct pgolens_fit fitted = fit(&old, &old, &sample.gcda.functions[i], false, &sample.pool);
        ck_assert(fitted.kind == PGOLENS_FIT_EXACT && fitted.matched == 1);
        ck_assert_mem_eq(fitted.arcs, sample.arcs[i], old.map.arc_count * sizeof *fitted.arcs);
    }
    sample_free(&sample);
}
END_TEST

/* No real run has a loop that nothing enters, so one more call goes through every block. */
static void reach_every_block(const struct pgolens_map_function *map,
                              struct pgolens_gcda_function *function)
{
    int64_t *counter = function->counters[PGOLENS_COUNTER_ARCS].values;
    for (uint32_t i = 0; i + 1 < map->block_count; i++)
        if (map->arcs[i].counted)
            ++*counter++;
}

static void assert_old_counts_stay(struct sample sample)
{
    struct pgolens_flow flow = {0};
    uint64_t seed = 7;
    for (uint32_t i = 0; i < sample.map.function_count; i++) {
        const struct pgolens_map_function *map = &sample.map.functions[i];
        map->blocks[FIRST_BLOCK].cost++; /* nothing is matched in a function that costs nothing */
        struct version old = version_of(map, i, MANY_HASHES, &sample.pool),
                       now = version_of(map, i, MANY_HASHES, &sample.pool);
        edit(&now, &seed, false);
        reach_every_block(map, &sample.gcda.functions[i]);
        struct pgolens_fit fitted = fit(&old, &now, &sample.gcda.functions[i], false, &sample.pool);
        ck_assert(fitted.kind == PGOLENS_FIT_INFERRED && adds_up(&now, &fitted, &sample.pool));
        ck_assert(pgolens_flow_solve(map, &sample.gcda.functions[i], &flow));
        ck_assert_mem_eq(fitted.blocks, flow.blocks, map->block_count * sizeof *flow.blocks);
    }
    pgolens_flow_free(&flow);
    sample_free(&sample);
}

START_TEST(new_branches_leave_the_old_counts_alone)
{
    assert_old_counts_stay(functions(2, 400, 60));
}
END_TEST

/* Quadratic work would pass its bound, and the function would be lost. */
START_TEST(so_they_do_among_thousands_of_blocks)
{
    assert_old_counts_stay(functions(3, 2, 30000));
}
END_TEST

START_TEST(counts_add_up_after_any_edit_and_with_few_hashes)
{
    struct sample sample = functions(4, 600, 60);
    uint64_t seed = 9;
    uint32_t inferred = 0;
    for (uint32_t i = 0; i < sample.map.function_count; i++) {
        uint32_t hashes = 1 + i % 12;
        struct version old = version_of(&sample.map.functions[i], i, hashes, &sample.pool),
                       now = version_of(&sample.map.functions[i], i, hashes, &sample.pool);
        edit(&now, &seed, true);
        struct pgolens_fit fitted = fit(&old, &now, &sample.gcda.functions[i], false, &sample.pool);
        inferred += fitted.kind == PGOLENS_FIT_INFERRED;
        ck_assert(fitted.kind == PGOLENS_FIT_LOST || adds_up(&now, &fitted, &sample.pool));
    }
    ck_assert_uint_gt(inferred, sample.map.function_count * 3 / 4);
    sample_free(&sample);
}
END_TEST

START_TEST(another_function_is_lost)
{
    struct sample sample = functions(5, 200, 60);
    for (uint32_t i = 1; i < sample.map.function_count; i++) {
        struct version old = version_of(&sample.map.functions[i], i, MANY_HASHES, &sample.pool),
                       now =
                           version_of(&sample.map.functions[i - 1], 999, MANY_HASHES, &sample.pool);
        ck_assert(fit(&old, &now, &sample.gcda.functions[i], true, &sample.pool).kind ==
                  PGOLENS_FIT_LOST);
    }
    sample_free(&sample);
}
END_TEST

TESTS(fit, an_unchanged_function_keeps_every_count, new_branches_leave_the_old_counts_alone,
      so_they_do_among_thousands_of_blocks, counts_add_up_after_any_edit_and_with_few_hashes,
      another_function_is_lost)
