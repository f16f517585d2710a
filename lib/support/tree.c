#include "lib/support/tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "lib/support/hash.h"
#include "lib/support/pool_append.h"
#include "lib/support/whole_file.h"

const char *const pgolens_version_control_names[] = {".git", ".hg", ".svn", ".jj", ".bzr", NULL};

struct walker {
    const struct pgolens_walk *walk;
    size_t root_length, entries;
    size_t folder_count;
    const char **folders; /* all that were found; each is listed in its turn */
    struct pgolens_tree *tree;
};

bool pgolens_has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(name + length - suffix_length, suffix) == 0;
}

static bool is_entered(const char *name)
{
    if (name[0] != '.')
        return true;
    for (const char *const *skipped = pgolens_version_control_names; *skipped; skipped++)
        if (strcmp(name, *skipped) == 0)
            return false;
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
           strncmp(name, PGOLENS_DRAFT_PREFIX, strlen(PGOLENS_DRAFT_PREFIX)) != 0;
}

static bool is_folder(DIR *folder, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISDIR(status.st_mode);
}

static bool add_folder(struct walker *walker, const char *path)
{
    return PGOLENS_PUSH(&walker->tree->storage, walker->folders, walker->folder_count, path);
}

static bool add_file(struct walker *walker, DIR *folder, const char *name, const char *path)
{
    /* One that cannot be examined is listed all the same: whoever reads it says why. */
    struct stat status = {0};
    fstatat(dirfd(folder), name, &status, 0);
    const int64_t facts[] = {status.st_size,        status.st_mtim.tv_sec,  status.st_mtim.tv_nsec,
                             status.st_ctim.tv_sec, status.st_ctim.tv_nsec, (int64_t)status.st_ino};
    struct pgolens_tree *tree = walker->tree;
    struct pgolens_tree_file file = {path, path + walker->root_length + 1,
                                     pgolens_hash(0, facts, sizeof facts), status.st_mtim,
                                     status.st_ctim};
    return PGOLENS_PUSH(&tree->storage, tree->files, tree->file_count, file);
}

static bool list_entries(struct walker *walker, DIR *folder, const char *path,
                         struct pgolens_error *error)
{
    const struct pgolens_walk *walk = walker->walk;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        /* Hidden names are not counted, so that a cache file cannot tip a tree over the limit. */
        walker->entries += entry->d_name[0] != '.';
        if (walk->most_entries && walker->entries > walk->most_entries)
            return pgolens_fail(error, PGOLENS_CAUSE_LIMIT, "it holds more than %zu files",
                                walk->most_entries);
        bool descend = is_folder(folder, entry);
        if (descend ? walk->flat || !is_entered(entry->d_name) : !walk->wanted(entry->d_name))
            continue;
        const char *child =
            pgolens_pool_format(&walker->tree->storage, "%s/%s", path, entry->d_name);
        if (!child ||
            !(descend ? add_folder(walker, child) : add_file(walker, folder, entry->d_name, child)))
            return pgolens_out_of_memory(error);
    }
    return true;
}

static bool list_folders(struct walker *walker, struct pgolens_error *error)
{
    struct pgolens_tree *tree = walker->tree;
    for (size_t i = 0; i < walker->folder_count; i++) {
        const char *path = walker->folders[i];
        DIR *folder = opendir(*path ? path : "/");
        if (!folder && i == 0)
            return pgolens_system_failure(error);
        if (!folder) {
            /* A parallel build makes and removes folders all the time. */
            const char *relative = path + walker->root_length + 1;
            if (errno != ENOENT && errno != ENOTDIR &&
                !PGOLENS_PUSH(&tree->storage, tree->closed, tree->closed_count, relative))
                return pgolens_out_of_memory(error);
            continue;
        }
        bool listed = list_entries(walker, folder, path, error);
        closedir(folder);
        if (!listed)
            return false;
    }
    return true;
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static int by_relative(const void *left, const void *right)
{
    return strcmp(((const struct pgolens_tree_file *)left)->relative,
                  ((const struct pgolens_tree_file *)right)->relative);
}

bool pgolens_tree_list(const char *root, const struct pgolens_walk *walk, struct pgolens_tree *tree,
                       struct pgolens_error *error)
{
    *tree = (struct pgolens_tree){0};
    struct walker walker = {.walk = walk, .root_length = strlen(root), .tree = tree};
    if (walker.root_length == 0)
        return pgolens_fail(error, PGOLENS_CAUSE_MISSING, "%s", strerror(ENOENT));
    while (walker.root_length > 0 && root[walker.root_length - 1] == '/')
        walker.root_length--;
    const char *top = pgolens_pool_format(&tree->storage, "%.*s", (int)walker.root_length, root);
    bool listed = top && add_folder(&walker, top) ? list_folders(&walker, error)
                                                  : pgolens_out_of_memory(error);
    if (!listed)
        pgolens_tree_free(tree);
    if (tree->files)
        qsort(tree->files, tree->file_count, sizeof *tree->files, by_relative);
    if (tree->closed)
        qsort((void *)tree->closed, tree->closed_count, sizeof *tree->closed, by_text);
    return listed;
}

const struct pgolens_tree_file *pgolens_tree_find(const struct pgolens_tree *tree,
                                                  const char *relative)
{
    struct pgolens_tree_file key = {.relative = relative};
    return tree->files ? bsearch(&key, tree->files, tree->file_count, sizeof key, by_relative)
                       : NULL;
}

void pgolens_tree_free(struct pgolens_tree *tree)
{
    pgolens_pool_free(&tree->storage);
    *tree = (struct pgolens_tree){0};
}
