#include <string.h>

#include "lib/tune/space.h"
#include "testsuite/unit/unit_test.h"

START_TEST(a_bad_argument_changes_nothing)
{
    struct pgolens_settings settings = pgolens_default_settings();
    static const char *const bad[] = {"hot=101", "ho=99", "hot-=99",        "icp",  "icp=no",
                                      "dump=on", "",      "icp-targets=33", "skip="};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_msg(!pgolens_apply_argument(&settings, bad[i]), "%s", bad[i]);
    ck_assert_int_eq(settings.hot_threshold, PGOLENS_HOT_ONLY_LOWER);
    ck_assert(settings.promote_calls && !settings.dump);
    ck_assert_uint_eq(settings.carried.size, 0);
}
END_TEST

START_TEST(paths_are_not_carried_to_the_link)
{
    struct pgolens_settings settings = pgolens_default_settings();
    ck_assert(pgolens_apply_argument(&settings, "root=/a=b") &&
              pgolens_apply_argument(&settings, "join=off"));
    ck_assert_str_eq(settings.root, "/a=b");
    ck_assert_uint_eq(settings.carried.size, sizeof "join=off");
    ck_assert_str_eq(settings.carried.data, "join=off");
    pgolens_settings_free(&settings);
}
END_TEST

START_TEST(only_another_percentile_moves_a_cutoff)
{
    struct pgolens_settings settings = pgolens_default_settings();
    ck_assert(pgolens_argument_moves_cutoff(&settings, "cold=99"));
    ck_assert(!pgolens_argument_moves_cutoff(&settings, "hot=99.9"));
    ck_assert(!pgolens_argument_moves_cutoff(&settings, "hot=gcc"));
    ck_assert(!pgolens_argument_moves_cutoff(&settings, "mispredict=5"));
}
END_TEST

START_TEST(a_cutoff_that_means_more_when_given_is_no_default)
{
    ck_assert(pgolens_argument_is_default("inline-cutoff=99"));
    ck_assert(!pgolens_argument_is_default("inline-cutoff=90"));
    ck_assert(!pgolens_argument_is_default("hot=99.9"));
    ck_assert(!pgolens_argument_is_default("trim-cutoff=99"));
}
END_TEST

START_TEST(each_move_is_a_valid_value_of_its_own_row)
{
    ck_assert_str_eq(pgolens_move_at(0).argument, "inline-cutoff=99.9");
    for (size_t i = 0; i < pgolens_move_count(); i++) {
        struct pgolens_move move = pgolens_move_at(i);
        struct pgolens_settings settings = pgolens_default_settings();
        ck_assert(pgolens_apply_argument(&settings, move.argument));
        ck_assert_int_eq(pgolens_argument_for(move.argument)->knob, move.knob);
        pgolens_settings_free(&settings);
    }
}
END_TEST

TESTS(arguments, a_bad_argument_changes_nothing, paths_are_not_carried_to_the_link,
      only_another_percentile_moves_a_cutoff, a_cutoff_that_means_more_when_given_is_no_default,
      each_move_is_a_valid_value_of_its_own_row)
