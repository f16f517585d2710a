/* The hot calling contexts with the pre-inliner's verdicts, in the order of a tree. */
#ifndef PGOLENS_CLI_CONTEXTS_ROWS_H
#define PGOLENS_CLI_CONTEXTS_ROWS_H

#include "cli/common/json.h"
#include "lib/contexts/preinline.h"

/* Each root's contexts are together, heaviest first, and each is followed by its callees. */
struct context_rows {
    struct pgolens_summary *summary;
    struct pgolens_context_tree tree;
    struct pgolens_context_choice choice;
    size_t count;
    uint32_t *contexts;
};

/* PATH is a tree of profiles, or a summary file.  ROWS is to be freed even after a failure. */
bool load_context_rows(const char *path, pgolens_percent hot, bool lto, struct context_rows *rows,
                       struct pgolens_error *error);
void free_context_rows(struct context_rows *rows);

/* Of the time of all functions; that of CONTEXT's callees is not included. */
double context_share(const struct context_rows *rows, uint32_t context);

const char *context_action(const struct context_rows *rows, uint32_t context);
json_t *context_json(const struct context_rows *rows, uint32_t index);

#endif
