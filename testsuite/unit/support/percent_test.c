#include "pgolens/percent.h"
#include "testsuite/unit/unit_test.h"

START_TEST(every_percent_survives_printing)
{
    char text[PGOLENS_PERCENT_TEXT_SIZE];
    for (pgolens_percent percent = 0, back = 0; percent <= PGOLENS_PERCENT_ALL; percent++)
        if (!pgolens_percent_parse(pgolens_percent_format(percent, text), &back) || back != percent)
            ck_abort_msg("%u printed as %s", percent, text);
    ck_assert_str_eq(pgolens_percent_format(999000, text), "99.9");
    ck_assert_str_eq(pgolens_percent_format(PGOLENS_PERCENT_ALL, text), "100");
    ck_assert_str_eq(pgolens_percent_format(0, text), "0");
}
END_TEST

START_TEST(other_text_is_refused)
{
    const char *bad[] = {"",   ".",  "101",      "-1",       "abc",        "1e1",
                         "5%", " 5", "99.99999", "100.0001", "4294967296", "9,5"};
    pgolens_percent percent = 0;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_msg(!pgolens_percent_parse(bad[i], &percent), "took '%s'", bad[i]);
}
END_TEST

TESTS(percent, every_percent_survives_printing, other_text_is_refused)
