#include "testsuite/unit/scratch.h"

#include <check.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char scratch[PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    if (*scratch)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *enter_scratch(void)
{
    char name[] = "/tmp/pgolens-test-XXXXXX";
    if (!*scratch)
        atexit(remove_scratch);
    remove_scratch();
    ck_assert(mkdtemp(name) && realpath(name, scratch) && chdir(scratch) == 0);
    return scratch;
}
