#include "lib/contexts/preinline.h"

#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

#define NONE PGOLENS_NO_CONTEXT

enum { MAIN, MIDDLE, LEAF, OTHER, FUNCTIONS };
enum { HOT = 1000, DIFFERS = 500, MOST_CONTEXTS = 8 };

/* A tree whose functions have one arc each, taken once for each call. */
struct scene {
    struct pgolens_context_tree tree;
    struct pgolens_context_function functions[FUNCTIONS];
    struct pgolens_context contexts[MOST_CONTEXTS];
    uint64_t arcs[MOST_CONTEXTS];
    struct pgolens_context_choice choice;
};

static void begin(struct scene *scene)
{
    *scene = (struct scene){.tree = {.function_count = FUNCTIONS,
                                     .functions = scene->functions,
                                     .contexts = scene->contexts}};
    for (int i = 0; i < FUNCTIONS; i++)
        scene->functions[i] =
            (struct pgolens_context_function){.size = 40, .arc_count = 1, .copyable = true};
}

static struct pgolens_context *add_call(struct scene *scene, uint32_t caller, uint32_t function,
                                        uint64_t calls, uint32_t gain)
{
    size_t index = scene->tree.context_count++;
    scene->arcs[index] = calls;
    scene->contexts[index] = (struct pgolens_context){
        .function = function,
        .caller = caller,
        .site.flags = PGOLENS_CALL_HAS_BODY,
        .parent = NONE,
        .shorter = NONE,
        .gain = gain,
        .gain_over_shorter = gain,
        .weight = {calls, calls, calls * 50, scene->functions[function].size},
        .counts.arcs = &scene->arcs[index]};
    return &scene->contexts[index];
}

static const enum pgolens_context_verdict *verdicts(struct scene *scene, bool across_units)
{
    static const uint64_t hot_counts[FUNCTIONS] = {HOT, HOT, HOT, HOT};
    pgolens_context_choice_free(&scene->choice);
    ck_assert(pgolens_preinline(&scene->tree,
                                &(struct pgolens_preinline_request){hot_counts, across_units},
                                &scene->choice));
    return scene->choice.verdicts;
}

static uint64_t calls_of_copy(const struct scene *scene, uint32_t context)
{
    void *pool = NULL;
    struct pgolens_context_counts counts = {0};
    ck_assert(pgolens_counts_of_copy(&scene->tree, &scene->choice, context, &pool, &counts));
    uint64_t calls = counts.arcs[0];
    pgolens_pool_free(&pool);
    return calls;
}

START_TEST(only_a_hot_context_that_differs_is_copied)
{
    struct scene scene;
    begin(&scene);
    add_call(&scene, MAIN, LEAF, HOT, DIFFERS);
    add_call(&scene, MIDDLE, LEAF, HOT - 1, DIFFERS);
    add_call(&scene, OTHER, LEAF, HOT, 0);
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_DIFFERS);
    ck_assert_int_eq(got[1], PGOLENS_CONTEXT_COLD);
    ck_assert_int_eq(got[2], PGOLENS_CONTEXT_ALIKE);
    ck_assert_uint_eq(scene.choice.growth, 40);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(a_gain_from_constants_is_a_reason_of_its_own)
{
    struct scene scene;
    begin(&scene);
    add_call(&scene, MAIN, LEAF, HOT, DIFFERS)->site.flags |= PGOLENS_CALL_FOLDS;
    add_call(&scene, OTHER, LEAF, HOT, DIFFERS / 10)->site.flags |= PGOLENS_CALL_FOLDS;
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_FOLDS);
    ck_assert_int_eq(got[1], PGOLENS_CONTEXT_ALIKE);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(a_large_part_of_a_hot_function_is_hot)
{
    struct scene scene;
    begin(&scene);
    uint64_t time = add_call(&scene, MAIN, LEAF, HOT / 4, DIFFERS)->weight.time;
    scene.tree.time = scene.functions[LEAF].time = 4 * time;
    ck_assert_int_eq(verdicts(&scene, false)[0], PGOLENS_CONTEXT_DIFFERS);
    scene.tree.time = 200 * time;
    ck_assert_int_eq(verdicts(&scene, false)[0], PGOLENS_CONTEXT_COLD);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(a_thin_root_does_not_keep_a_large_part_of_the_time_from_its_copy)
{
    struct scene scene;
    begin(&scene);
    scene.functions[MAIN].size = 5;
    scene.functions[LEAF].size = 300;
    uint64_t time = add_call(&scene, MAIN, LEAF, HOT, DIFFERS)->weight.time;
    scene.tree.time = 200 * time;
    ck_assert_int_eq(verdicts(&scene, false)[0], PGOLENS_CONTEXT_OVER_ROOT_BUDGET);
    scene.tree.time = 50 * time;
    ck_assert_int_eq(verdicts(&scene, false)[0], PGOLENS_CONTEXT_DIFFERS);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(a_large_callee_is_copied_if_its_calls_are_short)
{
    struct scene scene;
    begin(&scene);
    scene.functions[LEAF].size = 200;
    add_call(&scene, MAIN, LEAF, HOT, 0);
    add_call(&scene, OTHER, LEAF, HOT, 0)->weight.time *= 100;
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_OVER_LIMITS);
    ck_assert_int_eq(got[1], PGOLENS_CONTEXT_ALIKE);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(the_hottest_contexts_get_a_roots_budget)
{
    struct scene scene;
    begin(&scene);
    scene.functions[LEAF].size = 200; /* two fit into 12 times 40 */
    add_call(&scene, MAIN, LEAF, HOT, DIFFERS);
    add_call(&scene, MAIN, LEAF, HOT + 2, DIFFERS);
    add_call(&scene, MAIN, LEAF, HOT + 1, DIFFERS);
    add_call(&scene, OTHER, LEAF, HOT, DIFFERS);
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_OVER_ROOT_BUDGET);
    for (int i = 1; i < 4; i++)
        ck_assert_int_eq(got[i], PGOLENS_CONTEXT_DIFFERS);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(of_equal_counts_the_smaller_gets_the_programs_budget)
{
    struct scene scene;
    begin(&scene);
    scene.functions[MAIN].size = 1000;
    scene.functions[LEAF].size = 1500;
    scene.functions[OTHER].size = 1000;
    add_call(&scene, MAIN, LEAF, HOT, DIFFERS);
    add_call(&scene, MAIN, OTHER, HOT, DIFFERS);
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_OVER_PROGRAM_BUDGET);
    ck_assert_int_eq(got[1], PGOLENS_CONTEXT_DIFFERS);
    scene.tree.size = 100000;
    ck_assert_int_eq(verdicts(&scene, false)[0], PGOLENS_CONTEXT_DIFFERS);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

/* main -> middle, middle -> leaf, and main -> middle -> leaf, which has a part of the second. */
static void add_chain(struct scene *scene, uint32_t shorter_gain)
{
    add_call(scene, MAIN, MIDDLE, 1, 0);
    add_call(scene, MIDDLE, LEAF, 5000, shorter_gain);
    struct pgolens_context *longest = add_call(scene, MIDDLE, LEAF, 2000, DIFFERS);
    longest->parent = 0;
    longest->shorter = 1;
}

START_TEST(a_longer_context_takes_its_counts_from_the_shorter)
{
    struct scene scene;
    begin(&scene);
    add_chain(&scene, DIFFERS);
    const enum pgolens_context_verdict *got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_LEADS_ON);
    ck_assert_uint_eq(calls_of_copy(&scene, 1), 3000);
    ck_assert_uint_eq(calls_of_copy(&scene, 2), 2000);

    scene.contexts[2].gain_over_shorter = 0;
    got = verdicts(&scene, false);
    ck_assert_int_eq(got[0], PGOLENS_CONTEXT_COLD);
    ck_assert_int_eq(got[2], PGOLENS_CONTEXT_LIKE_SHORTER);
    ck_assert_uint_eq(calls_of_copy(&scene, 1), 5000);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

START_TEST(every_call_on_the_way_must_be_within_reach)
{
    struct scene scene;
    begin(&scene);
    add_chain(&scene, 0);
    scene.contexts[0].site.flags = 0;
    ck_assert_int_eq(verdicts(&scene, false)[2], PGOLENS_CONTEXT_OTHER_UNIT);
    ck_assert_int_eq(verdicts(&scene, true)[2], PGOLENS_CONTEXT_DIFFERS);
    scene.functions[MIDDLE].copyable = false;
    ck_assert_int_eq(verdicts(&scene, true)[2], PGOLENS_CONTEXT_UNCOPYABLE);
    ck_assert_uint_eq(scene.choice.growth, 0);
    pgolens_context_choice_free(&scene.choice);
}
END_TEST

TESTS(preinline, only_a_hot_context_that_differs_is_copied,
      a_gain_from_constants_is_a_reason_of_its_own, a_large_part_of_a_hot_function_is_hot,
      a_thin_root_does_not_keep_a_large_part_of_the_time_from_its_copy,
      a_large_callee_is_copied_if_its_calls_are_short, the_hottest_contexts_get_a_roots_budget,
      of_equal_counts_the_smaller_gets_the_programs_budget,
      a_longer_context_takes_its_counts_from_the_shorter,
      every_call_on_the_way_must_be_within_reach)
