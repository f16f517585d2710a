#include "lib/selects/operation_cost.h"
#include "testsuite/unit/unit_test.h"

START_TEST(a_division_occupies_the_machine_and_a_multiplication_does_not)
{
    struct pgolens_machine machine = pgolens_machine_with(4, 3);
    ck_assert_double_eq(machine.penalty, 19.5);
    ck_assert_double_eq_tol(pgolens_cost_of(PGOLENS_COST_DIVISION, 20, &machine).work, 24, 1e-9);
    ck_assert_double_eq(pgolens_cost_of(PGOLENS_COST_PIPELINED, 3, &machine).work, 1);
    ck_assert_double_eq(pgolens_cost_of(PGOLENS_COST_PIPELINED, 0, &machine).latency, 1);
}
END_TEST

START_TEST(a_target_that_says_nothing_still_has_a_penalty)
{
    ck_assert_double_eq(pgolens_machine_with(0, 0).issue_width, 1);
    ck_assert_double_eq(pgolens_machine_with(0, 0).penalty, 8);
}
END_TEST

TESTS(operation_cost, a_division_occupies_the_machine_and_a_multiplication_does_not,
      a_target_that_says_nothing_still_has_a_penalty)
