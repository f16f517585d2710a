#include "cli/common/dump_tree.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/dump/stock_dump.h"
#include "lib/support/tree.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/project.h"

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

static bool is_dump(const char *name)
{
    return matches("?*" PGOLENS_DUMP_SUFFIX, name);
}

static bool is_dump_or_profile(const char *name)
{
    return is_dump(name) || is_stock(name) || pgolens_has_suffix(name, ".gcda");
}

static bool is_wanted(const char *path, unsigned flags)
{
    if (is_stock(basename(path)))
        return (flags & DUMPS_OR_STOCK) && is_only_dump_of_unit(path);
    return is_dump(basename(path));
}

static void add_path(struct listing *listing, const char *path)
{
    const char **added = KEEP_APPEND(listing->paths, listing->count);
    *added = keep_format("%s", path);
}

static void list_folder(const char *root, unsigned flags, struct listing *listing,
                        struct dump_tree *tree)
{
    struct pgolens_tree found;
    struct pgolens_error error;
    if (!pgolens_tree_list(root, &(struct pgolens_walk){.wanted = is_dump_or_profile}, &found,
                           &error))
        leave_out(tree, flags, root, &error);
    for (size_t i = 0; i < found.closed_count; i++) {
        pgolens_fail(&error, PGOLENS_CAUSE_SYSTEM, "the folder cannot be read");
        leave_out(tree, flags, keep_format("%s/%s", root, found.closed[i]), &error);
    }
    for (size_t i = 0; i < found.file_count; i++) {
        listing->has_profiles |= pgolens_has_suffix(found.files[i].path, ".gcda");
        if (is_wanted(found.files[i].path, flags))
            add_path(listing, found.files[i].path);
    }
    pgolens_tree_free(&found);
}

static void explain_absence(const char *path, const struct listing *listing)
{
    if (listing->count)
        complain("%s: no dump there could be read; build again to write them anew", path);
    else if (listing->has_profiles)
        complain("%s holds profiles but no dumps: first build with "
                 "-fplugin=pgolens -fprofile-use -fplugin-arg-pgolens-dump; ccache serves an "
                 "object without its dump, unless CCACHE_RECACHE=1 is set",
                 path);
    else
        complain("%s holds no dumps: first build with -fplugin=pgolens -fprofile-generate, run the "
                 "program, and build again with -fplugin=pgolens -fprofile-use "
                 "-fplugin-arg-pgolens-dump; then name the directory of the objects",
                 path);
}

/* A header that is reached by a relative path belongs to the project too. */
static void add_to_project(const struct pgolens_dump *dump)
{
    const char *farthest = dump->source;
    for (size_t i = 0; i < dump->function_count; i++)
        if (strspn(dump->functions[i].place.file, "./") > strspn(farthest, "./") &&
            *dump->functions[i].place.file == '.')
            farthest = dump->functions[i].place.file;
    if (*dump->source)
        project_holds(dump->directory, *dump->source == '/' ? dump->source : farthest);
}

int64_t time_written(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 +
                     (uint64_t)status.st_mtim.tv_nsec);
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
    if (S_ISDIR(status.st_mode))
        list_folder(path, flags, &listing, tree);
    else
        add_path(&listing, path);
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
    tree->written = keep_array(tree->count, sizeof *tree->written);
    for (size_t i = 0; i < tree->count; i++) {
        add_to_project(&tree->dumps[i]);
        tree->written[i] = time_written(tree->paths[i]);
    }
    if (tree->count > 0 || (flags & DUMPS_OPTIONAL))
        return true;
    explain_absence(path, &listing);
    return false;
}
