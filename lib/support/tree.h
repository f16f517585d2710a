/* The files below a directory, in an order that does not depend on the file system. */
#ifndef PGOLENS_SUPPORT_TREE_H
#define PGOLENS_SUPPORT_TREE_H

#include <stddef.h>
#include <stdint.h>
#include <time.h>

#include "pgolens/error.h"

struct pgolens_tree_file {
    const char *path;     /* the root as it was given, a slash, then the next */
    const char *relative; /* to the root */
    uint64_t identity;    /* a hash of its size, mtime, ctime and inode */
    struct timespec modified, changed;
};

struct pgolens_tree {
    size_t file_count;
    struct pgolens_tree_file *files; /* sorted by path */
    size_t closed_count;
    const char **closed; /* folders that could not be read, relative to the root, sorted */
    void *storage;
};

struct pgolens_walk {
    bool (*wanted)(const char *name);
    bool flat;           /* leave out all subdirectories */
    size_t most_entries; /* fail with PGOLENS_CAUSE_LIMIT after this many; 0 for no limit */
};

/* How the name of a folder starts that holds output which is not yet whole. */
#define PGOLENS_DRAFT_PREFIX ".pgolens-draft-"

/* Links to files are followed.  Links to directories, drafts and version control are not. */
bool pgolens_tree_list(const char *root, const struct pgolens_walk *walk, struct pgolens_tree *tree,
                       struct pgolens_error *error);
const struct pgolens_tree_file *pgolens_tree_find(const struct pgolens_tree *tree,
                                                  const char *relative);
void pgolens_tree_free(struct pgolens_tree *tree);

bool pgolens_has_suffix(const char *name, const char *suffix);

/* ".git" and its like; the list ends with null. */
extern const char *const pgolens_version_control_names[];

#endif
