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

static json_t *path_json(const struct pgolens_context_tree *tree, uint32_t index)
{
    const struct pgolens_context *context = &tree->contexts[index];
    json_t *path = context->parent == PGOLENS_NO_CONTEXT
                       ? json_pack("[o]", json_text(tree->functions[context->caller].name))
                       : path_json(tree, context->parent);
    json_array_append_new(path, json_text(tree->functions[context->function].name));
    return path;
}

/* A context's site is spelled as in the unit of its caller.  That is FALLBACK if none has it. */
static const struct pgolens_dump *dump_of(const struct dump_tree *tree, const char *caller,
                                          const char *file, const struct pgolens_dump *fallback)
{
    for (const struct pgolens_dump *dump = tree->dumps; dump < tree->dumps + tree->count; dump++)
        for (size_t i = 0; i < dump->function_count; i++)
            if (dump->functions[i].block_count &&
                !strcmp(dump->functions[i].assembler_name, caller)) {
                if (!strcmp(dump->functions[i].place.file, file))
                    return dump;
                fallback = dump;
            }
    return fallback;
}

/* Its path holds symbols, and its place is that of the call. */
static json_t *row_json(struct report_sources *sources, const struct pgolens_dump *dump,
                        const struct context_rows *rows, uint32_t index)
{
    const struct pgolens_context *context = &rows->tree.contexts[index];
    const char *caller = rows->tree.functions[context->caller].name,
               *file = context->site.place.file;
    json_t *row = context_json(rows, index);
    json_object_set_new(row, "path", path_json(&rows->tree, index));
    json_object_set_new(row, "symbol", json_text(caller));
    return report_located(sources, row, dump_of(sources->tree, caller, file, dump), file);
}

json_t *report_contexts_json(struct report_sources *sources)
{
    json_t *contexts = must(json_array());
    const struct pgolens_dump *dump = dump_with_contexts(sources->tree);
    if (!dump)
        return contexts;
    const char *path = *dump->summary ? dump->summary : dump->root;
    struct context_rows rows;
    struct pgolens_error error;
    if (load_context_rows(*path == '/' ? path : keep_format("%s/%s", dump->directory, path),
                          hot_cutoff_of(dump), dump->stage == PGOLENS_STAGE_LTO_COMPILE, &rows,
                          &error))
        for (size_t i = 0; i < rows.count && i < MOST_ROWS; i++)
            json_array_append_new(contexts, row_json(sources, dump, &rows, rows.contexts[i]));
    free_context_rows(&rows);
    return contexts;
}
