#include "cli/profiles/output_tree.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/support/source_path.h"
#include "lib/support/tree.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

/* Resolves the longest start of PATH that exists, and gives the rest. */
static const char *resolve_start(const char *path, char resolved[PATH_MAX])
{
    char *start = keep_format("%s%s", *path == '/' ? "/" : "./", path);
    size_t prefix = strlen(start) - strlen(path);
    while (!realpath(start, resolved)) {
        char *slash = strrchr(start, '/');
        if ((errno != ENOENT && errno != ENOTDIR) || !slash)
            return NULL;
        slash[slash == start] = '\0';
    }
    return strlen(start) > prefix ? path + strlen(start) - prefix : path;
}

char *resolve_future_path(const char *path)
{
    char start[PATH_MAX];
    const char *rest = resolve_start(path, start);
    return rest ? must(pgolens_source_path(&kept_pool, start, rest + strspn(rest, "/"))) : NULL;
}

static bool cannot_write(const char *path)
{
    complain("cannot write %s: %s", path, strerror(errno));
    return false;
}

static bool make_folders_above(const char *path)
{
    char *folder = keep_format("%s", path), *slash = strrchr(folder, '/');
    *slash = '\0';
    if (slash == folder || access(folder, F_OK) == 0)
        return true;
    for (slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, 0777);
        *slash = '/';
    }
    return mkdir(folder, 0777) == 0;
}

bool output_tree_begin(struct output_tree *tree, const char *path)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    char start[PATH_MAX];
    *tree = (struct output_tree){.path = resolve_future_path(path)};
    const char *rest = tree->path ? resolve_start(tree->path, start) : NULL;
    if (!rest)
        return cannot_write(path);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        if (signal(signals[i], note_interruption) == SIG_IGN)
            signal(signals[i], SIG_IGN);
    tree->existed = *rest == '\0';
    tree->draft = keep_format("%s/" PGOLENS_DRAFT_PREFIX "XXXXXX", start);
    if (!mkdtemp(tree->draft))
        return cannot_write(path);
    tree->top = keep_format("%s/tree", tree->draft);
    return true;
}

bool output_tree_add(struct output_tree *tree, const char *relative,
                     const struct pgolens_bytes *contents)
{
    const char *path = keep_format("%s/%s", tree->top, relative);
    struct pgolens_error error;
    if (interruption)
        return false;
    if ((make_folders_above(path) || pgolens_system_failure(&error)) &&
        pgolens_store_new(path, contents, &error)) {
        const char **file = KEEP_APPEND(tree->files, tree->file_count);
        *file = relative;
        return true;
    }
    complain("cannot write %s/%s: %s", tree->path, relative, error.message);
    return false;
}

/* Finds what would stop a rename before the first one is done. */
static bool can_replace(const char *path)
{
    struct stat status;
    char *folder = keep_format("%s", path);
    strrchr(folder, '/')[1] = '\0';
    if (!make_folders_above(path) || access(folder, W_OK | X_OK) != 0)
        return false;
    bool is_folder = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
    errno = EISDIR;
    return !is_folder;
}

static bool put_in_place(const struct output_tree *tree)
{
    if (!tree->existed)
        return (make_folders_above(tree->path) && rename(tree->top, tree->path) == 0) ||
               cannot_write(tree->path);
    for (int moving = 0; moving < 2; moving++)
        for (size_t i = 0; i < tree->file_count; i++) {
            const char *path = keep_format("%s/%s", tree->path, tree->files[i]);
            if (moving ? rename(keep_format("%s/%s", tree->top, tree->files[i]), path) != 0
                       : !can_replace(path))
                return cannot_write(path);
        }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

bool output_tree_end(struct output_tree *tree, bool keep)
{
    enum { OPEN_FOLDERS = 16 };
    bool kept = keep && !interruption && put_in_place(tree);
    nftw(tree->draft, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (interruption) {
        signal(interruption, SIG_DFL);
        raise(interruption);
    }
    return kept;
}
