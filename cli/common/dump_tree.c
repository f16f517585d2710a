#include "cli/common/dump_tree.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/dump/stock_dump.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"

struct listing {
    size_t count;
    const char **paths;
    bool has_profiles;
};

static void leave_out(struct dump_tree *tree, unsigned flags, const char *path,
                      const struct pgolens_error *error)
{
    struct damaged_dump *damaged = KEEP_APPEND(tree->damaged, tree->damaged_count);
    *damaged = (struct damaged_dump){path, *error};
    if (!(flags & DUMPS_QUIET))
        complain("%s: left out: %s", path, error->message);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, 0) == 0;
}

static bool is_stock(const char *path)
{
    return matches(PGOLENS_STOCK_DUMP_PATTERN, path);
}

/* Of UNIT.pgolens and UNIT.069i.profile, the first tells more. */
static bool is_only_dump_of_unit(const char *stock_path)
{
    int length = (int)(strlen(stock_path) - PGOLENS_STOCK_SUFFIX_LENGTH);
    return access(keep_format("%.*s" PGOLENS_DUMP_SUFFIX, length, stock_path), F_OK) != 0;
}

static bool is_wanted(const FTSENT *entry, unsigned flags)
{
    if (entry->fts_level == FTS_ROOTLEVEL || matches("?*" PGOLENS_DUMP_SUFFIX, entry->fts_name))
        return true;
    return (flags & DUMPS_OR_STOCK) && is_stock(entry->fts_name) &&
           is_only_dump_of_unit(entry->fts_path);
}

static void list_files(const char *root, unsigned flags, struct listing *listing,
                       struct dump_tree *tree)
{
    char *roots[] = {keep_format("%s", root), NULL};
    FTS *walk = must(fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name));
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        const char *name = entry->fts_name;
        if (entry->fts_info == FTS_D && !strcmp(name, ".git")) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
            struct pgolens_error error;
            errno = entry->fts_errno;
            pgolens_system_failure(&error);
            leave_out(tree, flags, keep_format("%s", entry->fts_path), &error);
        } else if (entry->fts_info == FTS_F || entry->fts_info == FTS_SL) {
            listing->has_profiles |= matches("*.gcda", name);
            if (is_wanted(entry, flags)) {
                const char **path = KEEP_APPEND(listing->paths, listing->count);
                *path = keep_format("%s", entry->fts_path);
            }
        }
    }
    fts_close(walk);
}

static void explain_absence(const char *path, const struct listing *listing)
{
    if (listing->count)
        complain("%s: no dump there could be read; build again to write them anew", path);
    else if (listing->has_profiles)
        complain("%s holds profiles but no dumps: first build with "
                 "-fplugin=pgolens -fprofile-use -fplugin-arg-pgolens-dump",
                 path);
    else
        complain("%s holds no dumps: first build with -fplugin=pgolens -fprofile-generate, run the "
                 "program, and build again with -fplugin=pgolens -fprofile-use "
                 "-fplugin-arg-pgolens-dump; then name the directory of the objects",
                 path);
}

bool load_dumps(const char *path, unsigned flags, struct dump_tree *tree)
{
    struct listing listing = {0};
    struct stat status;
    *tree = (struct dump_tree){0};
    if (stat(path, &status) != 0) {
        complain("%s: %s; name the directory of a build made with -fprofile-use "
                 "-fplugin-arg-pgolens-dump",
                 path, strerror(errno));
        return false;
    }
    list_files(path, flags, &listing, tree);
    tree->dumps = keep_array(listing.count, sizeof *tree->dumps);
    tree->paths = keep_array(listing.count, sizeof *tree->paths);
    for (size_t i = 0; i < listing.count; i++) {
        struct pgolens_error error;
        bool stock = (flags & DUMPS_OR_STOCK) && is_stock(listing.paths[i]);
        if ((stock ? pgolens_stock_dump_read
                   : pgolens_dump_read)(listing.paths[i], &tree->dumps[tree->count], &error))
            tree->paths[tree->count++] = listing.paths[i];
        else
            leave_out(tree, flags, listing.paths[i], &error);
        progress("reading dumps", i + 1, listing.count);
    }
    if (tree->count > 0 || (flags & DUMPS_OPTIONAL))
        return true;
    explain_absence(path, &listing);
    return false;
}
