/* Runs every suite.  A file adds its tests with TESTS(...), and needs no mention here. */
#include <stdlib.h>

#include "testsuite/unit/unit_test.h"

static Suite *suite;

void register_tests(const char *name, const TTest *const *tests)
{
    TCase *group = tcase_create(name);
    tcase_set_timeout(group, 60);
    for (; *tests; tests++)
        tcase_add_test(group, *tests);
    if (!suite)
        suite = suite_create("lib");
    suite_add_tcase(suite, group);
}

int main(void)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
