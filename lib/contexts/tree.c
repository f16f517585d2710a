#include "lib/contexts/tree.h"

#include "lib/support/pool.h"
#include "lib/summary/format.h"

enum { LEAST_FUNCTION_SIZE = 8, LEAST_CONTEXT_SIZE = 15, LEAST_TARGET_SIZE = 3 };

uint32_t pgolens_context_root(const struct pgolens_context_tree *tree, uint32_t context)
{
    while (tree->contexts[context].parent != PGOLENS_NO_CONTEXT)
        context = tree->contexts[context].parent;
    return tree->contexts[context].caller;
}

uint32_t pgolens_context_depth(const struct pgolens_context_tree *tree, uint32_t context)
{
    uint32_t depth = 0;
    for (; context != PGOLENS_NO_CONTEXT; context = tree->contexts[context].parent)
        depth++;
    return depth;
}

#define PUT_NUMBERS(out, ...)                                                                      \
    put_numbers(out, (const uint64_t[]){__VA_ARGS__},                                              \
                sizeof((const uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

static void put_numbers(struct pgolens_bytes *out, const uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        pgolens_bytes_varint(out, numbers[i]);
}

/* Links are stored one higher, so that "none" is 0. */
static void put_context(const struct pgolens_context_tree *tree,
                        const struct pgolens_context *context, struct pgolens_bytes *out)
{
    const struct pgolens_context_weight *weight = &context->weight;
    const struct pgolens_context_counts *counts = &context->counts;
    uint32_t arc_count = counts->arcs ? tree->functions[context->function].arc_count : 0;
    pgolens_bytes_string(out, context->site.place.file);
    PUT_NUMBERS(out, context->site.place.line, context->site.flags, context->function,
                context->caller, context->call, context->parent + 1, context->shorter + 1,
                context->gain, context->gain_over_shorter, weight->entries, weight->peak,
                weight->time, weight->live_size, arc_count);
    put_numbers(out, counts->arcs, arc_count);
    pgolens_bytes_varint(out, counts->target_count);
    for (size_t i = 0; i < counts->target_count; i++)
        PUT_NUMBERS(out, counts->targets[i].call, counts->targets[i].ident,
                    counts->targets[i].count);
}

void pgolens_context_tree_encode(const struct pgolens_context_tree *tree, struct pgolens_bytes *out)
{
    PUT_NUMBERS(out, tree->time, tree->size, tree->function_count);
    for (size_t i = 0; i < tree->function_count; i++) {
        const struct pgolens_context_function *function = &tree->functions[i];
        pgolens_bytes_string(out, function->name);
        PUT_NUMBERS(out, function->unit, function->key, function->size, function->arc_count,
                    function->copyable, function->entries, function->time);
    }
    pgolens_bytes_varint(out, tree->context_count);
    for (size_t i = 0; i < tree->context_count; i++)
        put_context(tree, &tree->contexts[i], out);
}

static void take_function(struct pgolens_cursor *in, struct pgolens_context_function *function)
{
    function->name = pgolens_cursor_string(in);
    function->unit = pgolens_cursor_varint(in);
    function->key = pgolens_cursor_varint32(in);
    function->size = pgolens_cursor_varint32(in);
    function->arc_count = pgolens_cursor_varint32(in);
    function->copyable = pgolens_cursor_index(in, 2);
    function->entries = pgolens_cursor_varint(in);
    function->time = pgolens_cursor_varint(in);
}

static bool take_counts(struct pgolens_cursor *in, uint32_t arc_count, void **pool,
                        struct pgolens_context_counts *counts)
{
    uint32_t stored = pgolens_cursor_length(in, 1);
    if (stored > 0 && stored != arc_count)
        pgolens_cursor_fail(in);
    counts->arcs = stored ? pgolens_pool_array(pool, stored, sizeof *counts->arcs) : NULL;
    for (uint32_t i = 0; counts->arcs && i < stored; i++)
        counts->arcs[i] = pgolens_cursor_varint(in);
    counts->target_count = pgolens_cursor_length(in, LEAST_TARGET_SIZE);
    counts->targets = pgolens_pool_array(pool, counts->target_count, sizeof *counts->targets);
    for (size_t i = 0; counts->targets && i < counts->target_count; i++) {
        counts->targets[i].call = pgolens_cursor_varint32(in);
        counts->targets[i].ident = pgolens_cursor_varint32(in);
        counts->targets[i].count = pgolens_cursor_varint(in);
    }
    return (counts->arcs || !stored) && counts->targets;
}

static bool links_fit(const struct pgolens_context_tree *tree,
                      const struct pgolens_context *context)
{
    uint32_t depth = pgolens_context_depth(tree, context->parent);
    if (depth >= PGOLENS_CONTEXT_DEPTH || depth != pgolens_context_depth(tree, context->shorter))
        return false;
    return depth == 0 || (tree->contexts[context->parent].function == context->caller &&
                          tree->contexts[context->shorter].function == context->function);
}

static bool take_context(struct pgolens_cursor *in, struct pgolens_context_tree *tree, size_t index)
{
    struct pgolens_context *context = &tree->contexts[index];
    context->site.place.file = pgolens_cursor_string(in);
    context->site.place.line = pgolens_cursor_varint32(in);
    context->site.flags = pgolens_cursor_varint32(in);
    context->function = pgolens_cursor_index(in, tree->function_count);
    context->caller = pgolens_cursor_index(in, tree->function_count);
    context->call = pgolens_cursor_varint32(in);
    context->parent = pgolens_cursor_index(in, index + 1) - 1;
    context->shorter = pgolens_cursor_index(in, index + 1) - 1;
    context->gain = pgolens_cursor_varint32(in);
    context->gain_over_shorter = pgolens_cursor_varint32(in);
    context->weight.entries = pgolens_cursor_varint(in);
    context->weight.peak = pgolens_cursor_varint(in);
    context->weight.time = pgolens_cursor_varint(in);
    context->weight.live_size = pgolens_cursor_varint32(in);
    if (!in->failed && !links_fit(tree, context))
        pgolens_cursor_fail(in);
    return in->failed || take_counts(in, tree->functions[context->function].arc_count,
                                     &tree->storage, &context->counts);
}

static bool take_tree(struct pgolens_cursor *in, struct pgolens_context_tree *tree)
{
    tree->time = pgolens_cursor_varint(in);
    tree->size = pgolens_cursor_varint(in);
    tree->function_count = pgolens_cursor_length(in, LEAST_FUNCTION_SIZE);
    tree->functions =
        pgolens_pool_array(&tree->storage, tree->function_count, sizeof *tree->functions);
    if (!tree->functions)
        return false;
    for (size_t i = 0; i < tree->function_count; i++)
        take_function(in, &tree->functions[i]);
    tree->context_count = pgolens_cursor_length(in, LEAST_CONTEXT_SIZE);
    tree->contexts =
        pgolens_pool_array(&tree->storage, tree->context_count, sizeof *tree->contexts);
    for (size_t i = 0; tree->contexts && i < tree->context_count && !in->failed; i++)
        if (!take_context(in, tree, i))
            return false;
    return tree->contexts;
}

bool pgolens_context_tree_decode(struct pgolens_cursor in, struct pgolens_context_tree *tree,
                                 struct pgolens_error *error)
{
    *tree = (struct pgolens_context_tree){0};
    if (in.left == 0)
        return true;
    bool had_memory = take_tree(&in, tree);
    if (had_memory && !in.failed && in.left == 0)
        return true;
    pgolens_context_tree_free(tree);
    return had_memory
               ? pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "the summary's contexts are damaged")
               : pgolens_out_of_memory(error);
}

bool pgolens_summary_contexts(const struct pgolens_summary *summary,
                              struct pgolens_context_tree *tree, struct pgolens_error *error)
{
    return pgolens_context_tree_decode(summary->tables[PGOLENS_TABLE_CONTEXTS], tree, error);
}

void pgolens_context_tree_free(struct pgolens_context_tree *tree)
{
    pgolens_pool_free(&tree->storage);
    *tree = (struct pgolens_context_tree){0};
}
