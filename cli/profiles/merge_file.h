/* Merging the copies that several trees have of one file. */
#ifndef PGOLENS_CLI_PROFILES_MERGE_FILE_H
#define PGOLENS_CLI_PROFILES_MERGE_FILE_H

#include "pgolens/bytes.h"
#include "lib/support/tree.h"

struct merge_copy {
    const struct pgolens_tree_file *file;
    size_t input; /* which argument it came from */
    uint64_t weight;
    bool left_out;
};

/* Names COPY as damaged, and marks it so. */
void leave_copy_out(struct merge_copy *copy, const struct pgolens_error *error);

/* Says that the files at FIRST and OTHER cannot be added up, and returns false. */
bool refuse_builds(const char *first, const char *other, const char *difference);

bool merge_gcda(struct merge_copy *copies, size_t count, struct pgolens_bytes *out);

#endif
