#include "cli/report/contexts.h"

#include <string.h>

#include "cli/contexts/rows.h"
#include "cli/common/memory.h"

enum { MOST_ROWS = 2000 };

static const struct pgolens_dump *dump_with_contexts(const struct dump_tree *tree)
{
    for (const struct pgolens_dump *dump = tree->dumps; dump < tree->dumps + tree->count; dump++)
        for (size_t i = 0; dump->stage != PGOLENS_STAGE_LTO_LINK && i < dump->decision_count; i++)
            if (pgolens_kind_named(dump->decisions[i].kind) == PGOLENS_KIND_CONTEXT)
                return dump;
    return NULL;
}

static pgolens_percent hot_cutoff_of(const struct pgolens_dump *dump)
{
    for (size_t i = 0; i < dump->cutoff_count; i++)
        if (strcmp(dump->cutoffs[i].name, "hot") == 0)
            return dump->cutoffs[i].percent;
    return PGOLENS_DEFAULT_HOT;
}

json_t *report_contexts_json(const struct dump_tree *tree)
{
    json_t *contexts = must(json_array());
    const struct pgolens_dump *dump = dump_with_contexts(tree);
    if (!dump)
        return contexts;
    const char *path = *dump->summary ? dump->summary : dump->root;
    struct context_rows rows;
    struct pgolens_error error;
    if (load_context_rows(*path == '/' ? path : keep_format("%s/%s", dump->directory, path),
                          hot_cutoff_of(dump), dump->stage == PGOLENS_STAGE_LTO_COMPILE, &rows,
                          &error))
        for (size_t i = 0; i < rows.count && i < MOST_ROWS; i++)
            json_array_append_new(contexts, context_json(&rows, rows.contexts[i]));
    free_context_rows(&rows);
    return contexts;
}
