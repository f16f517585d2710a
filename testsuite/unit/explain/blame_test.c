#include <math.h>

#include "lib/explain/blame.h"
#include "lib/support/pool.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/unit_test.h"

static void *pool;

static struct pgolens_blame blamed(struct pgolens_dump_function function)
{
    struct pgolens_blame blame;
    ck_assert(pgolens_blame(&pool, pgolens_pool_copy(&pool, &function, sizeof function), &blame));
    return blame;
}

static void expect_only(struct pgolens_blame blame, enum pgolens_guess_kind kind, uint32_t block,
                        double guessed, double measured)
{
    ck_assert_uint_eq(blame.guess_count, 1);
    ck_assert_int_eq(blame.guesses->kind, kind);
    ck_assert_uint_eq(blame.guesses->block, block);
    ck_assert_double_eq_tol(blame.guesses->guessed, guessed, 1e-3);
    ck_assert_double_eq_tol(blame.guesses->measured, measured, 1e-3);
}

/* if (2) 3; 4 */
static struct pgolens_dump_function triangle(double guessed, int64_t taken)
{
    return SKETCH(&pool, EDGE(0, 2, 1, 1000), EDGE(2, 3, guessed, taken),
                  EDGE(2, 4, 1 - guessed, 1000 - taken), EDGE(3, 4, 1, taken), EDGE(4, 1, 1, 1000));
}

/* while (2) 3; */
static struct pgolens_dump_function one_loop(int64_t trips)
{
    return SKETCH(&pool, EDGE(0, 2, 1, 10), EDGE(2, 3, 0.9, 10 * trips), EDGE(3, 2, 1, 10 * trips),
                  EDGE(2, 1, 0.1, 10));
}

START_TEST(a_right_guess_overlaps_fully)
{
    struct pgolens_blame blame = blamed(triangle(0.3, 300));
    ck_assert_uint_eq(blame.guess_count, 0);
    ck_assert_double_eq_tol(blame.overlap, 1, 1e-9);
    ck_assert_double_eq(blame.time, 2300);
    ck_assert_uint_eq(blame.entries, 1000);
    ck_assert_uint_eq(blamed(one_loop(9)).guess_count, 0);
}
END_TEST

START_TEST(a_coin_and_a_modest_hint_are_not_wrong)
{
    ck_assert_uint_eq(blamed(triangle(0.33, 500)).guess_count, 0);
    ck_assert_uint_eq(blamed(triangle(0.9, 999)).guess_count, 0);
    expect_only(blamed(triangle(0.0004, 50)), PGOLENS_GUESS_BRANCH, 2, 0.0004, 0.05);
}
END_TEST

START_TEST(a_branch_misplaces_its_arms)
{
    struct pgolens_dump_function function = triangle(0.1, 900);
    function.blocks[3].cost = 50;
    function.blocks[4].cost = 1000;
    struct pgolens_blame blame = blamed(function);
    expect_only(blame, PGOLENS_GUESS_BRANCH, 2, 0.1, 0.9);
    ck_assert_uint_eq(blame.guesses->towards->index, 3);
    ck_assert_double_eq_tol(blame.guesses->misplaced, 800 * (50 + 1), 1e-6);
    ck_assert_double_eq_tol(blame.overlap, 1001.0 / 1046 + 5.0 / 1006, 1e-9);
}
END_TEST

START_TEST(a_loop_is_blamed_for_trips_and_not_for_odds)
{
    struct pgolens_blame many = blamed(one_loop(1000)), none = blamed(one_loop(0));
    expect_only(many, PGOLENS_GUESS_LOOP, 2, 9, 1000);
    ck_assert_double_eq_tol(many.guesses->misplaced, many.time * 991 / 1001, 1e-3);
    expect_only(none, PGOLENS_GUESS_LOOP, 2, 9, 0);
    ck_assert_double_eq_tol(none.guesses->misplaced, 90 * 1.9, 1e-3);
}
END_TEST

START_TEST(what_lies_below_a_wrong_branch_is_not_blamed)
{
    struct pgolens_blame blame = blamed(SKETCH(
        &pool, EDGE(0, 2, 1, 100), EDGE(2, 3, 0.01, 100), EDGE(2, 1, 0.99, 0), EDGE(3, 4, 0.9, 900),
        EDGE(4, 5, 0.5, 450), EDGE(4, 3, 0.5, 450), EDGE(5, 3, 1, 450), EDGE(3, 1, 0.1, 100)));
    expect_only(blame, PGOLENS_GUESS_BRANCH, 2, 0.01, 1);
    ck_assert_double_eq_tol(blame.guesses->misplaced, 0.99 * blame.time, 1e-6);
}
END_TEST

/* for (;;) if (2) { if (3) break; } */
START_TEST(a_branch_before_the_exit_takes_the_blame_for_the_trips)
{
    struct pgolens_dump_function function =
        SKETCH(&pool, EDGE(0, 2, 1, 1), EDGE(2, 3, 0.5, 10), EDGE(2, 4, 0.5, 9990),
               EDGE(3, 4, 0.9, 9), EDGE(4, 2, 1, 9999), EDGE(3, 5, 0.1, 1), EDGE(5, 1, 1, 1));
    function.blocks[5].cost = 1000000; /* runs once, however the branch goes */
    struct pgolens_blame blame = blamed(function);
    expect_only(blame, PGOLENS_GUESS_BRANCH, 2, 0.5, 0.999);
    ck_assert_double_eq_tol(blame.guesses->misplaced, 2 * 4990, 1e-6);
    ck_assert_double_eq_tol(blame.loops->guessed, 19, 1e-3);
    ck_assert(!blame.loops->wrong);
}
END_TEST

START_TEST(of_nine_nested_loops_only_the_wrong_one_is_blamed)
{
    enum { DEPTH = 9, WRONG = 5 };
    struct pgolens_dump_edge edges[2 * DEPTH + 2] = {EDGE(0, 2, 1, 1)};
    int64_t entries = 1;
    for (uint32_t level = 0; level < DEPTH; level++) {
        int64_t trips = level == WRONG ? 50 : 1;
        edges[1 + level] =
            (struct pgolens_dump_edge)EDGE(2 + level, 3 + level, 0.5, entries * trips);
        edges[2 * DEPTH + 1 - level] =
            (struct pgolens_dump_edge)EDGE(2 + level, 1 + level, 0.5, entries);
        entries *= trips;
    }
    edges[1 + DEPTH] = (struct pgolens_dump_edge)EDGE(2 + DEPTH, 1 + DEPTH, 1, entries);
    struct pgolens_blame blame = blamed(sketch(&pool, edges, sizeof edges / sizeof *edges));
    expect_only(blame, PGOLENS_GUESS_LOOP, 2 + WRONG, 1, 50);
    ck_assert_uint_eq(blame.loop_count, DEPTH);
    for (uint32_t level = 0; level < DEPTH; level++) {
        ck_assert_uint_eq(blame.loops[level].depth, level + 1);
        ck_assert_uint_eq(blame.loops[level].place.line, 10UL * (2 + level));
    }
}
END_TEST

/* if (2) goto 4; while (3) 4; */
START_TEST(a_loop_with_a_side_entry_is_a_loop)
{
    struct pgolens_blame blame =
        blamed(SKETCH(&pool, EDGE(0, 2, 1, 10), EDGE(2, 4, 0.5, 5), EDGE(2, 3, 0.5, 5),
                      EDGE(3, 4, 0.9, 9995), EDGE(4, 3, 1, 10000), EDGE(3, 1, 0.1, 10)));
    expect_only(blame, PGOLENS_GUESS_LOOP, 3, 9.5, 1000);
    ck_assert_uint_eq(blame.loops->entries, 10);
}
END_TEST

START_TEST(a_computed_goto_gets_the_counts_of_its_labels)
{
    struct pgolens_dump_function function =
        SKETCH(&pool, EDGE(0, 2, 1, 100), EDGE(2, 3, 0.5, 95), EDGE(2, 4, 0.5, 5),
               EDGE(3, 1, 1, 95), EDGE(4, 1, 1, 5));
    function.edges[1] = (struct pgolens_dump_edge){2, 3, 0.5, 0, true};
    function.edges[2] = (struct pgolens_dump_edge){2, 4, 0.5, 0, true};
    function.blocks[PGOLENS_ENTRY_BLOCK].count = 200;
    struct pgolens_blame blame = blamed(function);
    expect_only(blame, PGOLENS_GUESS_BRANCH, 2, 0.5, 0.95);
    ck_assert_uint_eq(blame.entries, 100);
}
END_TEST

START_TEST(overruled_votes_do_not_count)
{
    struct pgolens_dump_heuristic votes[] = {{2, 4, "call", 0.67}, {2, 3, "hint", 0.1}};
    struct pgolens_dump_function function = triangle(0.1, 900);
    function.heuristics = votes;
    function.heuristic_count = 2;
    struct pgolens_blame blame = blamed(function);
    ck_assert_uint_eq(blame.guesses->heuristic_count, 1);
    ck_assert_str_eq(blame.guesses->heuristics[0], "hint");
    ck_assert_uint_eq(blame.vote_count, 1);
    ck_assert_uint_eq(blame.votes->hits, 100);
    ck_assert_double_eq_tol(blame.votes->claimed, 0.9, 1e-9);

    votes[1].probability = 0.2; /* now the two were combined */
    blame = blamed(function);
    ck_assert_uint_eq(blame.vote_count, 2);
    ck_assert_double_eq(blame.votes[0].misplaced, blame.guesses->misplaced / 2);
}
END_TEST

START_TEST(weak_votes_do_not_count_in_a_switch)
{
    struct pgolens_dump_heuristic vote = {2, 3, "call", 0.67};
    struct pgolens_dump_function function = SKETCH(&pool, EDGE(0, 2, 1, 9), EDGE(2, 3, 0.33, 9),
                                                   EDGE(2, 4, 0.33, 0), EDGE(2, 1, 0.34, 0));
    function.heuristics = &vote;
    function.heuristic_count = 1;
    struct pgolens_blame blame = blamed(function);
    expect_only(blame, PGOLENS_GUESS_BRANCH, 2, 0.33, 1);
    ck_assert_uint_eq(blame.vote_count, 0);
}
END_TEST

START_TEST(a_long_chain_of_early_returns_is_judged)
{
    enum { TESTS_IN_A_ROW = 100000 };
    struct pgolens_dump_edge *edges =
        pgolens_pool_array(&pool, 2 * TESTS_IN_A_ROW + 1, sizeof *edges);
    edges[0] = (struct pgolens_dump_edge)EDGE(0, 2, 1, 7);
    for (uint32_t i = 0; i < TESTS_IN_A_ROW; i++) {
        edges[2 * i + 1] = (struct pgolens_dump_edge)EDGE(2 + i, 3 + i, 0.5, 7);
        edges[2 * i + 2] = (struct pgolens_dump_edge)EDGE(2 + i, 1, 0.5, 0);
    }
    ck_assert_uint_eq(blamed(sketch(&pool, edges, 2 * TESTS_IN_A_ROW + 1)).guess_count,
                      TESTS_IN_A_ROW);
}
END_TEST

START_TEST(any_graph_gives_sound_figures)
{
    enum { EDGES = 24, BLOCKS = 12, ROUNDS = 5000 };
    uint64_t seed = 5;
    struct pgolens_dump_edge edges[EDGES] = {EDGE(0, 2, 1, 3), EDGE(2, BLOCKS - 1, 0.5, 3)};
    struct pgolens_dump_function function = sketch(&pool, edges, EDGES);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 1; i < EDGES; i++)
            function.edges[i] = (struct pgolens_dump_edge){
                random_below(&seed, BLOCKS), random_below(&seed, BLOCKS + 1),
                (double)random_below(&seed, 5) / 4, (int64_t)random_below(&seed, 20) - 5,
                random_below(&seed, 8) == 0};
        for (size_t i = 0; i < BLOCKS; i++) {
            function.blocks[i].count = (int64_t)random_below(&seed, 20) - 5;
            function.blocks[i].guessed = (double)random_below(&seed, 4);
        }
        struct pgolens_blame blame = blamed(function);
        bool sound = blame.overlap >= 0 && blame.overlap <= 1;
        for (size_t i = 0; i < blame.guess_count; i++)
            sound &= isfinite(blame.guesses[i].misplaced) && blame.guesses[i].misplaced >= 0 &&
                     blame.guesses[i].guessed != blame.guesses[i].measured;
        ck_assert_msg(sound, "round %d", round);
    }
}
END_TEST

TESTS(blame, a_right_guess_overlaps_fully, a_coin_and_a_modest_hint_are_not_wrong,
      a_branch_misplaces_its_arms, a_loop_is_blamed_for_trips_and_not_for_odds,
      what_lies_below_a_wrong_branch_is_not_blamed,
      a_branch_before_the_exit_takes_the_blame_for_the_trips,
      of_nine_nested_loops_only_the_wrong_one_is_blamed, a_loop_with_a_side_entry_is_a_loop,
      a_computed_goto_gets_the_counts_of_its_labels, overruled_votes_do_not_count,
      weak_votes_do_not_count_in_a_switch, a_long_chain_of_early_returns_is_judged,
      any_graph_gives_sound_figures)
