#include "lib/calls/copies.h"
#include "testsuite/unit/unit_test.h"

START_TEST(only_copies_of_a_few_bytes_are_left_to_gcc)
{
    ck_assert(!pgolens_decide_copy(3.9).keep_call);
    ck_assert(pgolens_decide_copy(4).keep_call);
    ck_assert(pgolens_decide_copy(1e6).keep_call);
}
END_TEST

TESTS(copies, only_copies_of_a_few_bytes_are_left_to_gcc)
