#include "lib/tune/comparison.h"
#include "testsuite/unit/unit_test.h"

/* A program costs its own number, with up to 10% of noise, and more if it is first in its round. */
struct machine {
    uint64_t random;
    unsigned runs;
    double first_penalty;
};

static bool run(void *context, uint64_t program, double *cost)
{
    struct machine *machine = context;
    *cost = (double)program * (1 + (double)random_below(&machine->random, 1000) / 10000);
    *cost *= machine->runs++ % PGOLENS_CONTENDERS ? 1 : machine->first_penalty;
    return true;
}

START_TEST(a_gain_and_a_loss_are_found)
{
    struct machine machine = {1, 0, 1};
    struct pgolens_comparison comparison = {{1000, 1200, 800}, .rounds = 18};
    ck_assert(pgolens_compare_builds(&comparison, run, &machine));
    ck_assert_int_eq(comparison.matches[0].difference, PGOLENS_SLOWER);
    ck_assert_int_eq(comparison.matches[1].difference, PGOLENS_FASTER);
    ck_assert_double_eq_tol(comparison.matches[2].ratio.median, 800.0 / 1200, 0.03);
    ck_assert_double_eq_tol(comparison.costs[PGOLENS_NO_PROFILE], 1050, 30);
}
END_TEST

START_TEST(noise_and_order_are_seldom_called_a_difference)
{
    enum { TRIES = 400 };
    struct machine machine = {2, 0, 1.5};
    unsigned wrong = 0;
    for (unsigned i = 0; i < TRIES; i++) {
        struct pgolens_comparison comparison = {{1000000, 1000001, 1000001}, .rounds = 18};
        ck_assert(pgolens_compare_builds(&comparison, run, &machine));
        wrong += comparison.matches[0].difference != PGOLENS_NO_DIFFERENCE;
        ck_assert(comparison.matches[2].same_code);
        ck_assert_int_eq(comparison.matches[2].difference, PGOLENS_NO_DIFFERENCE);
    }
    ck_assert_uint_le(wrong, TRIES / 20);
}
END_TEST

TESTS(comparison, a_gain_and_a_loss_are_found, noise_and_order_are_seldom_called_a_difference)
