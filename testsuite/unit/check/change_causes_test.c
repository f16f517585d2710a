#include "lib/check/change_causes.h"

#include <string.h>

#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

START_TEST(an_edit_is_told_from_other_flags)
{
    static const struct {
        const char *trained_flags, *flags;
        bool known, changed;
        enum pgolens_finding kind;
        const char *text;
    } cases[] = {
        {"", "", false, false, PGOLENS_FINDING_STALE, "train again, with the flags"},
        {"", "", true, true, PGOLENS_FINDING_STALE, "the source was edited: train again"},
        {"", "", true, false, PGOLENS_FINDING_STALE, "a header or a macro"},
        {"-O2 -fPIC", "-O3 -fPIC", true, false, PGOLENS_FINDING_FLAGS,
         "trained with -O2 and built with -O3: give both"},
        {"-O2 -DA", "-O2 -DAB -DA", true, false, PGOLENS_FINDING_FLAGS,
         "only this build had -DAB:"},
        {"-O2 -DA -DB", "-O2", true, false, PGOLENS_FINDING_FLAGS, "only training had -DA -DB:"},
        {"-O2 -O3", "-O3 -O2", true, false, PGOLENS_FINDING_FLAGS,
         "trained with -O2 -O3 and built with -O3 -O2"},
        {"-O2", "-Os", true, true, PGOLENS_FINDING_STALE, "edited, and it was trained with -O2"},
    };
    void *pool = NULL;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct pgolens_dump_staleness staleness = {.trained_flags = cases[i].trained_flags,
                                                   .flags = cases[i].flags,
                                                   .source_known = cases[i].known,
                                                   .source_changed = cases[i].changed};
        struct pgolens_change_cause cause = pgolens_change_cause(&pool, &staleness);
        ck_assert_int_eq(cause.kind, cases[i].kind);
        ck_assert_msg(strstr(cause.text, cases[i].text), "%s", cause.text);
    }
    pgolens_pool_free(&pool);
}
END_TEST

TESTS(change_causes, an_edit_is_told_from_other_flags)
