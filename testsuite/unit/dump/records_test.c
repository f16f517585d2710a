#include "lib/dump/records.h"
#include "testsuite/unit/unit_test.h"

START_TEST(each_word_names_its_own_row)
{
    for (int kind = 0; kind < PGOLENS_KIND_UNKNOWN; kind++)
        ck_assert_int_eq(pgolens_kind_named(pgolens_kinds[kind].word), kind);
    for (int action = 0; action < PGOLENS_ACTION_UNKNOWN; action++)
        ck_assert_int_eq(pgolens_action_named(pgolens_actions[action].word), action);
    ck_assert_int_eq(pgolens_kind_named("unrolling"), PGOLENS_KIND_UNKNOWN);
    ck_assert_int_eq(pgolens_action_named(""), PGOLENS_ACTION_UNKNOWN);
}
END_TEST

TESTS(records, each_word_names_its_own_row)
