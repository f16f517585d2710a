/* Two tests in a row that fail to the same place: `a && b`, or `a || b`.

       first                      first and second
       |    \                        |     \
       |   second          =>        |      \
       |   /    \                    |       \
      failed   passed             failed    passed                                   */
#ifndef PGOLENS_PLUGIN_SELECTS_TEST_PAIR_H
#define PGOLENS_PLUGIN_SELECTS_TEST_PAIR_H

#include "plugin/selects/convert.h"

namespace pgolens
{

struct test_pair {
    hammock first; /* with the second test's block as one arm, and `failed` as its join */
    int side;      /* of that arm */
    gcond *second;
    edge passed;
    arm second_failed;
};

/* Looks at the pair whose second test is on SIDE of HEAD. */
bool find_test_pair(basic_block head, int side, test_pair &found);

/* The hammock that joining would leave, if any; it has the first test's condition. */
bool find_hammock_after_joining(const test_pair &pair, hammock &found);

/* How the second test can always be made.  The last step computes its outcome. */
speculation speculate_second_test(const test_pair &pair, unset_values &unset);

/* The caller must update virtual operands and loops. */
void join_tests(const test_pair &pair, const speculation &second_test);

} // namespace pgolens

#endif
