#include "lib/feedback/skip.h"
#include "testsuite/unit/unit_test.h"

START_TEST(any_pattern_matches_a_name_or_the_end_of_a_path)
{
    struct pgolens_settings asked = pgolens_default_settings();
    ck_assert(!pgolens_skips_name(&asked, "anything"));
    static const char *const given[] = {"skip=ct_*", "join=off", "skip=crypto/*.c",
                                        "skip=operator[]"};
    for (size_t i = 0; i < sizeof given / sizeof *given; i++)
        ck_assert(pgolens_apply_argument(&asked, given[i]));
    ck_assert(pgolens_skips_name(&asked, "ct_select") && pgolens_skips_name(&asked, "operator[]"));
    ck_assert(!pgolens_skips_name(&asked, "direct_select") && !pgolens_skips_name(&asked, "off"));
    ck_assert(pgolens_skips_path(&asked, "../src/crypto/aes.c"));
    ck_assert(!pgolens_skips_path(&asked, "noncrypto/aes.c"));
    pgolens_settings_free(&asked);
}
END_TEST

TESTS(skip, any_pattern_matches_a_name_or_the_end_of_a_path)
