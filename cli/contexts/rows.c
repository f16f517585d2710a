#include "cli/contexts/rows.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "cli/common/demangle.h"
#include "lib/summary/build.h"
#include "cli/common/memory.h"
#include "lib/pack/members.h"

static struct pgolens_summary *load_summary(const char *path, struct pgolens_error *error)
{
    struct stat status;
    struct pgolens_tree files;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && !pgolens_is_pack(path))
        return pgolens_summary_read(path, error);
    if (!pgolens_profiles_list(path, &(struct pgolens_walk){.wanted = pgolens_is_profile_name},
                               &files, error))
        return NULL;
    struct pgolens_summary *summary =
        pgolens_summary_build(&files, &(struct pgolens_summary_options){0}, NULL, error);
    pgolens_tree_free(&files);
    return summary;
}

/* A row's place: for its root and each context on the way to it, a weight and a number. */
struct rank {
    uint32_t depth;
    struct {
        uint64_t weight;
        uint32_t number;
    } steps[PGOLENS_CONTEXT_DEPTH + 1];
};

static int by_rank(const void *left, const void *right)
{
    const struct rank *a = left, *b = right;
    for (uint32_t i = 0; i <= a->depth && i <= b->depth; i++)
        if (a->steps[i].weight != b->steps[i].weight)
            return a->steps[i].weight > b->steps[i].weight ? -1 : 1;
        else if (a->steps[i].number != b->steps[i].number)
            return a->steps[i].number < b->steps[i].number ? -1 : 1;
    return (a->depth > b->depth) - (a->depth < b->depth);
}

static void raise_to(uint64_t *weight, uint64_t least)
{
    *weight = *weight > least ? *weight : least;
}

/* Shown are the contexts that were decided, and those on the way to them. */
static void order_rows(struct context_rows *rows)
{
    const struct pgolens_context_tree *tree = &rows->tree;
    uint64_t *weights = keep_array(tree->context_count, sizeof *weights);
    uint64_t *root_weights = keep_array(tree->function_count, sizeof *root_weights);
    struct rank *ranks = keep_array(tree->context_count, sizeof *ranks);
    for (uint32_t i = (uint32_t)tree->context_count; i-- > 0;) {
        const struct pgolens_context *context = &tree->contexts[i];
        if (weights[i] > 0 || pgolens_context_was_decided(tree, &rows->choice, i))
            raise_to(&weights[i], context->weight.time + 1);
        raise_to(context->parent == PGOLENS_NO_CONTEXT ? &root_weights[context->caller]
                                                       : &weights[context->parent],
                 weights[i]);
    }
    for (uint32_t i = 0; i < tree->context_count; i++) {
        if (weights[i] == 0)
            continue;
        struct rank *rank = &ranks[rows->count++];
        rank->depth = pgolens_context_depth(tree, i);
        rank->steps[0].number = pgolens_context_root(tree, i);
        rank->steps[0].weight = root_weights[rank->steps[0].number];
        for (uint32_t depth = rank->depth, at = i; depth > 0; at = tree->contexts[at].parent) {
            rank->steps[depth].weight = weights[at];
            rank->steps[depth--].number = at;
        }
    }
    qsort(ranks, rows->count, sizeof *ranks, by_rank);
    rows->contexts = keep_array(rows->count, sizeof *rows->contexts);
    for (size_t i = 0; i < rows->count; i++)
        rows->contexts[i] = ranks[i].steps[ranks[i].depth].number;
}

bool load_context_rows(const char *path, pgolens_percent hot, bool lto, struct context_rows *rows,
                       struct pgolens_error *error)
{
    *rows = (struct context_rows){.summary = load_summary(path, error)};
    if (!rows->summary || !pgolens_summary_contexts(rows->summary, &rows->tree, error))
        return false;
    if (!pgolens_preinline_at(&rows->tree, rows->summary, hot, lto, &rows->choice))
        return pgolens_out_of_memory(error);
    order_rows(rows);
    return true;
}

void free_context_rows(struct context_rows *rows)
{
    pgolens_context_choice_free(&rows->choice);
    pgolens_context_tree_free(&rows->tree);
    pgolens_summary_free(rows->summary);
}

double context_share(const struct context_rows *rows, uint32_t context)
{
    double total = (double)rows->tree.time, time = (double)rows->tree.contexts[context].weight.time;
    return time < total ? time / total : 1;
}

const char *context_action(const struct context_rows *rows, uint32_t context)
{
    return pgolens_is_copied(rows->choice.verdicts[context]) ? "cloned" : "left";
}

static json_t *path_json(const struct pgolens_context_tree *tree, uint32_t index)
{
    const struct pgolens_context *context = &tree->contexts[index];
    json_t *path =
        context->parent == PGOLENS_NO_CONTEXT
            ? json_pack("[o]", json_text(demangled(tree->functions[context->caller].name)))
            : path_json(tree, context->parent);
    json_array_append_new(path, json_text(demangled(tree->functions[context->function].name)));
    return path;
}

json_t *context_json(const struct context_rows *rows, uint32_t index)
{
    const struct pgolens_context *context = &rows->tree.contexts[index];
    const struct pgolens_context_function *function = &rows->tree.functions[context->function];
    return must(json_pack(
        "{so so so so so so so so so so ss ss}", "path", path_json(&rows->tree, index), "function",
        json_text(demangled(function->name)), "symbol", json_text(function->name), "file",
        json_text(context->site.place.file), "line", json_count(context->site.place.line), "count",
        json_count(context->weight.entries), "max_count", json_count(context->weight.peak), "share",
        json_figure(context_share(rows, index)), "gain", json_figure(context->gain / 1000.0),
        "size", json_count(function->size), "action", context_action(rows, index), "reason",
        pgolens_verdict_reason(rows->choice.verdicts[index])));
}
