#include "cli/drive/session.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "lib/support/source_path.h"
#include "lib/support/whole_file.h"

#define PRELOAD_NAME "pgolens-preload.so"
/* LD_PRELOAD has no way to quote these. */
#define PRELOAD_SEPARATORS " :$"

enum { MOST_OPEN_FOLDERS = 16 };

static const char *folder, *home, *preload;
static char here[PATH_MAX];

static size_t saved_count;
static struct saved_variable {
    const char *name, *value;
} * saved;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void session_close(void)
{
    if (folder)
        nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    folder = NULL;
}

void session_keep(void)
{
    folder = NULL;
}

const char *session_path(const char *name)
{
    return keep_format("%s/%s", folder, name);
}

const char *session_directory(void)
{
    return here;
}

static bool find_own_files(void)
{
    char path[PATH_MAX];
    if (!getcwd(here, sizeof here) || !realpath("/proc/self/exe", path)) {
        complain("cannot tell where this command or its working directory is: %s", strerror(errno));
        return false;
    }
    home = must(pgolens_source_path(&kept_pool, path, ".."));
    if (!realpath(keep_format("%s/" PRELOAD_NAME, home), path) &&
        !realpath(keep_format("%s/../lib/pgolens/" PRELOAD_NAME, home), path)) {
        complain(PRELOAD_NAME " is neither in %s nor in ../lib/pgolens from there: install pgolens "
                              "with 'make install', or run it from its build folder",
                 home);
        return false;
    }
    preload = keep_format("%s", path);
    return true;
}

bool session_open(void)
{
    if (!find_own_files())
        return false;
    const char *base = getenv("TMPDIR");
    if (!base || *base != '/' || strpbrk(base, PRELOAD_SEPARATORS))
        base = P_tmpdir;
    folder = mkdtemp(keep_format("%s/pgolens-XXXXXX", base));
    atexit(session_close);
    if (folder && !strpbrk(preload, PRELOAD_SEPARATORS))
        return true;
    if (folder && symlink(preload, session_path(PRELOAD_NAME)) == 0) {
        preload = session_path(PRELOAD_NAME);
        return true;
    }
    complain("cannot make a folder in %s: %s", base, strerror(errno));
    return false;
}

static void put_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

static void set_variable(const char *name, const char *value)
{
    const char *old = getenv(name);
    struct saved_variable *entry = KEEP_APPEND(saved, saved_count);
    *entry = (struct saved_variable){name, old ? keep_format("%s", old) : NULL};
    put_variable(name, value);
}

static void add_to_variable(const char *name, const char *value)
{
    const char *old = getenv(name);
    set_variable(name, old && *old ? keep_format("%s:%s", old, value) : value);
}

static bool write_file(const char *name, const struct pgolens_bytes *contents)
{
    struct pgolens_error error;
    if (pgolens_store(session_path(name), "new", contents, &error))
        return true;
    complain("cannot write %s: %s", session_path(name), error.message);
    return false;
}

bool session_enter(const struct pgolens_build_plan *plan)
{
    const char *plugin = getenv("PGOLENS_PLUGIN");
    struct pgolens_build_plan whole = *plan;
    struct pgolens_bytes bytes = {0}, nothing = {0};
    whole.home = home;
    whole.plugin = plugin && *plugin ? must(pgolens_source_path(&kept_pool, here, plugin)) : "";
    pgolens_build_plan_write(&whole, &bytes);
    bool written =
        write_file(PGOLENS_PLAN_NAME, &bytes) && write_file(PGOLENS_JOURNAL_NAME, &nothing);
    pgolens_bytes_free(&bytes);
    if (!written)
        return false;
    set_variable(PGOLENS_SESSION_VARIABLE, folder);
    set_variable(PGOLENS_DRIVER_VARIABLE, NULL);
    add_to_variable("LD_PRELOAD", preload);
    /* Or it refuses to run behind any preloaded library.  Ours replaces no function. */
    add_to_variable("ASAN_OPTIONS", "verify_asan_link_order=0");
    /* For a ccache that goes by the compiler's name.  It cannot see our flags. */
    set_variable("CCACHE_DISABLE", "1");
    return true;
}

bool session_leave(struct pgolens_journal *journal)
{
    struct pgolens_bytes bytes = {0};
    struct pgolens_error error;
    for (; saved_count > 0; saved_count--)
        put_variable(saved[saved_count - 1].name, saved[saved_count - 1].value);
    if (!pgolens_load(session_path(PGOLENS_JOURNAL_NAME), &bytes, &error)) {
        complain("cannot read %s: %s", session_path(PGOLENS_JOURNAL_NAME), error.message);
        return false;
    }
    must(pgolens_journal_read(&bytes, &kept_pool, journal) ? journal : NULL);
    pgolens_bytes_free(&bytes);
    return true;
}
