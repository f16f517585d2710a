/* All the dumps under a directory.  They live until the command ends. */
#ifndef PGOLENS_CLI_COMMON_DUMP_TREE_H
#define PGOLENS_CLI_COMMON_DUMP_TREE_H

#include "lib/dump/dump.h"

struct damaged_dump {
    const char *path;
    struct pgolens_error error;
};

struct dump_tree {
    size_t count, damaged_count;
    struct pgolens_dump *dumps; /* in the order of their paths */
    const char **paths;
    int64_t *written; /* their mtimes, in nanoseconds */
    struct damaged_dump *damaged;
};

enum {
    DUMPS_OPTIONAL = 1, /* it is no failure to find none */
    DUMPS_QUIET = 2,    /* the caller names the damaged ones */
    DUMPS_OR_STOCK = 4  /* take GCC's own dumps for the units that have none of ours */
};

/* Reads the dumps under PATH, which may also be one dump.  A damaged one is named on stderr and
   left out.  Returns false, after saying what to do, if there is nothing to read. */
bool load_dumps(const char *path, unsigned flags, struct dump_tree *tree);

/* The mtime of PATH in nanoseconds, or 0 if there is no such file. */
int64_t time_written(const char *path);

#endif
