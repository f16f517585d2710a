/* A tree of files that is drafted out of sight, and appears only when it is whole. */
#ifndef PGOLENS_CLI_PROFILES_OUTPUT_TREE_H
#define PGOLENS_CLI_PROFILES_OUTPUT_TREE_H

#include "pgolens/bytes.h"

struct output_tree {
    const char *path;
    char *draft;     /* a hidden folder in PATH, or in the nearest one above it that exists */
    const char *top; /* where the files go in the draft */
    bool existed;
    size_t file_count;
    const char **files;
};

/* PATH made absolute and free of links, though its last parts need not exist.  Null on failure. */
char *resolve_future_path(const char *path);

/* Each of these says why if it fails.  From `begin` on, an interrupt makes `add` fail. */
bool output_tree_begin(struct output_tree *tree, const char *path);
bool output_tree_add(struct output_tree *tree, const char *relative,
                     const struct pgolens_bytes *contents);

/* Puts the files in place if KEEP, and removes the draft.  Other files in PATH stay. */
bool output_tree_end(struct output_tree *tree, bool keep);

#endif
