#include "lib/calls/copies.h"
#include "testsuite/unit/unit_test.h"

START_TEST(only_copies_of_a_few_bytes_are_left_to_gcc)
{
    ck_assert(!pgolens_decide_copy(3.9, false).keep_call);
    ck_assert(pgolens_decide_copy(4, false).keep_call);
    ck_assert(pgolens_decide_copy(1e6, false).keep_call);
}
END_TEST

START_TEST(a_recursion_gets_no_call_that_spills)
{
    ck_assert(!pgolens_decide_copy(100, true).keep_call);
}
END_TEST

TESTS(copies, a_recursion_gets_no_call_that_spills, only_copies_of_a_few_bytes_are_left_to_gcc)
