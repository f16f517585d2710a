#include "lib/check/path_advice.h"

#include <string.h>

#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

START_TEST(each_wrong_place_has_its_cure)
{
    static const struct {
        const char *wanted, *actual, *advice;
    } cases[] = {
        {"/b/o/x.gcda", "/d/#b#o#x.gcda", "compile with -fprofile-use=/d"},
        {"/b/../o/x.gcda", "/d/#b#^#o#x.gcda", "compile with -fprofile-use=/d"},
        {"/e/#b#o#x.gcda", "/d/#b#o#x.gcda", "compile with -fprofile-use=/d"},
        {"/b/o/x.gcda", "/d/b/o/x.gcda", "compile with -fprofile-use=/d"},
        {"/b/o/x.gcda", "/d/o#x.gcda", "-fprofile-use=/d -fprofile-prefix-path=/b"},
        {"/d/#b#o#x.gcda", "/d/o#x.gcda", "-fprofile-use=/d -fprofile-prefix-path=/b"},
        {"/d/#b#x.gcda", "/d/#old#x.gcda", "(here -fprofile-prefix-path=/b -fprofile-use=/d)"},
        {"/b/x.gcda", "/b/.libs/x.gcda", "--disable-static"},
        {"/b/o/app-x.gcda", "/b/o/old-app-x.gcda", "-dumpdir 'o/old-'"},
        {"/b/new-my-x.gcda", "/b/view-my-x.gcda", "-dumpdir 'view-'"},
        {"/b/x.gcda", "/b/prog-x.gcda", "-dumpdir 'prog-'"},
        {"/b/prog-x.gcda", "/b/x.gcda", "-dumpdir ''"},
        {"/b/x.c.gcda", "/b/x.gcda", "the name that it had in training"},
        {"/b/o/x.gcda", "/a/o/x.gcda", "-fprofile-use=/a/o -fprofile-prefix-path=/b/o"},
        {"/b/x.gcda", "/a/prog-x.gcda", "copy it to /b/x.gcda"},
    };
    void *pool = NULL;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *advice =
            pgolens_path_advice(&pool, "/b", cases[i].wanted, cases[i].actual, true);
        ck_assert_msg(strstr(advice, cases[i].advice), "%s: %s", cases[i].actual, advice);
        ck_assert(pgolens_profile_stem(cases[i].wanted) == pgolens_profile_stem(cases[i].actual));
    }
    ck_assert(pgolens_profile_stem("/b/x.gcda") != pgolens_profile_stem("/b/ax.gcda"));
    pgolens_pool_free(&pool);
}
END_TEST

TESTS(path_advice, each_wrong_place_has_its_cure)
