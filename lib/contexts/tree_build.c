/* Joins the contexts that each unit recorded into one tree. */
#include "lib/contexts/tree.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/pool.h"
#include "lib/support/saturate.h"

/* A function's records from all units that ran a copy of it. */
struct joined_function {
    const struct pgolens_recorded_function *heaviest;
    struct pgolens_context_counts merged;
    uint32_t index; /* in the tree, if it is used */
    bool used;
};

struct weighed_record {
    const struct pgolens_recorded_function *function;
    uint64_t time;
};

/* Which context: a function's key, and the way to it. */
struct name {
    uint32_t key;
    struct pgolens_context_path path;
};

struct recorded {
    struct name name;
    uint64_t time;
    const struct pgolens_context_counts *counts;
};

struct builder {
    struct pgolens_context_tree tree;
    uint64_t *blocks; /* room for any function's */
    size_t record_count, joined_count, recorded_count;
    struct weighed_record *records; /* by key, then heaviest first */
    struct joined_function *joined; /* by key */
    struct recorded *recorded;
    struct name *names; /* of the tree's contexts */
};

#define NEW_ARRAY(builder, array, count)                                                           \
    ((array) = pgolens_pool_array(&(builder)->tree.storage, count, sizeof *(array)))

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_key_and_weight(const void *left, const void *right)
{
    const struct weighed_record *a = left, *b = right;
    if (a->function->key != b->function->key)
        return compare(a->function->key, b->function->key);
    return a->time != b->time ? compare(b->time, a->time)
                              : compare(a->function->unit, b->function->unit);
}

static bool list_records(struct builder *builder, const struct pgolens_context_record *units,
                         size_t unit_count)
{
    size_t total = 0, most_blocks = 0;
    for (size_t i = 0; i < unit_count; i++)
        for (size_t k = 0; k < units[i].function_count; k++, total++)
            if (units[i].functions[k].map.block_count > most_blocks)
                most_blocks = units[i].functions[k].map.block_count;
    if (!NEW_ARRAY(builder, builder->records, total) ||
        !NEW_ARRAY(builder, builder->blocks, most_blocks))
        return false;
    for (size_t i = 0; i < unit_count; i++)
        for (size_t k = 0; k < units[i].function_count; k++) {
            const struct pgolens_recorded_function *function = &units[i].functions[k];
            builder->records[builder->record_count++] = (struct weighed_record){
                function,
                pgolens_counts_weigh(&function->map, &function->merged, builder->blocks).time};
        }
    qsort(builder->records, total, sizeof *builder->records, by_key_and_weight);
    return true;
}

static int find_key(const void *key, const void *function)
{
    return compare(*(const uint32_t *)key,
                   ((const struct joined_function *)function)->heaviest->key);
}

static struct joined_function *function_of(const struct builder *builder, uint32_t key)
{
    return bsearch(&key, builder->joined, builder->joined_count, sizeof *builder->joined, find_key);
}

/* Units may choose other spanning trees for one function, and then list other fake arcs. */
static bool have_same_arcs(const struct pgolens_map_function *a,
                           const struct pgolens_map_function *b)
{
    if (a->arc_count != b->arc_count)
        return false;
    for (uint32_t i = 0; i < a->arc_count; i++)
        if (a->arcs[i].source != b->arcs[i].source ||
            a->arcs[i].destination != b->arcs[i].destination)
            return false;
    return true;
}

/* Drops the records that cannot be added to the heaviest of their function. */
static bool join_functions(struct builder *builder)
{
    size_t kept = 0;
    struct joined_function *last = NULL;
    if (!NEW_ARRAY(builder, builder->joined, builder->record_count))
        return false;
    for (size_t i = 0; i < builder->record_count; i++) {
        const struct pgolens_recorded_function *function = builder->records[i].function;
        if (!last || last->heaviest->key != function->key) {
            last = &builder->joined[builder->joined_count++];
            last->heaviest = function;
            builder->tree.size += function->map.size;
        }
        builder->tree.time = pgolens_add_counts(builder->tree.time, builder->records[i].time);
        if (!have_same_arcs(&last->heaviest->map, &function->map))
            continue;
        builder->records[kept++] = builder->records[i];
        if (!pgolens_counts_add(&last->merged, &function->merged, function->map.arc_count,
                                &builder->tree.storage))
            return false;
    }
    builder->record_count = kept;
    return true;
}

/* A path ends before a caller that has changed since, or whose profile is not there. */
static uint32_t known_depth(const struct builder *builder, const struct pgolens_context_path *path)
{
    for (uint32_t depth = 0; depth < path->depth; depth++) {
        uint64_t frame = path->frames[depth];
        const struct joined_function *caller = function_of(builder, PGOLENS_FRAME_KEY(frame));
        if (!caller || PGOLENS_FRAME_CALL(frame) >= caller->heaviest->entry.call_count)
            return depth;
    }
    return path->depth;
}

static int by_name(const void *left, const void *right)
{
    const struct name *a = left, *b = right;
    if (a->path.depth != b->path.depth)
        return compare(a->path.depth, b->path.depth);
    for (uint32_t i = 0; i < a->path.depth; i++)
        if (a->path.frames[i] != b->path.frames[i])
            return compare(a->path.frames[i], b->path.frames[i]);
    return compare(a->key, b->key);
}

static int by_weight(const void *left, const void *right)
{
    const struct recorded *a = left, *b = right;
    return a->time != b->time ? compare(b->time, a->time) : by_name(&a->name, &b->name);
}

static bool choose_recorded(struct builder *builder)
{
    size_t total = 0;
    for (size_t i = 0; i < builder->record_count; i++)
        total += builder->records[i].function->context_count;
    if (!NEW_ARRAY(builder, builder->recorded, total))
        return false;
    for (size_t i = 0; i < builder->record_count; i++) {
        const struct pgolens_recorded_function *function = builder->records[i].function;
        for (size_t k = 0; k < function->context_count; k++) {
            const struct pgolens_recorded_context *context = &function->contexts[k];
            struct recorded *next = &builder->recorded[builder->recorded_count];
            *next = (struct recorded){
                {function->key, context->path},
                pgolens_counts_weigh(&function->map, &context->counts, builder->blocks).time,
                &context->counts};
            next->name.path.depth = known_depth(builder, &context->path);
            builder->recorded_count += next->name.path.depth > 0 && context->counts.arcs;
        }
    }
    qsort(builder->recorded, builder->recorded_count, sizeof *builder->recorded, by_weight);
    if (builder->recorded_count > PGOLENS_MOST_RECORDED_CONTEXTS)
        builder->recorded_count = PGOLENS_MOST_RECORDED_CONTEXTS;
    return true;
}

static struct name shorter_of(struct name name)
{
    name.path.depth--;
    return name;
}

static struct name parent_of(struct name name)
{
    name.key = PGOLENS_FRAME_KEY(name.path.frames[0]);
    memmove(name.path.frames, name.path.frames + 1, --name.path.depth * sizeof *name.path.frames);
    return name;
}

/* The tree has every stretch of every recorded path. */
static bool list_names(struct builder *builder)
{
    enum { MOST_STRETCHES = PGOLENS_CONTEXT_DEPTH * (PGOLENS_CONTEXT_DEPTH + 1) / 2 };
    struct name *names = NULL;
    size_t count = 0, distinct = 0;
    if (!NEW_ARRAY(builder, names, builder->recorded_count * MOST_STRETCHES))
        return false;
    for (size_t i = 0; i < builder->recorded_count; i++)
        for (struct name top = builder->recorded[i].name; top.path.depth > 0; top = parent_of(top))
            for (struct name name = top; name.path.depth > 0; name = shorter_of(name))
                names[count++] = name;
    qsort(names, count, sizeof *names, by_name);
    for (size_t i = 0; i < count; i++)
        if (distinct == 0 || by_name(&names[distinct - 1], &names[i]) != 0) {
            function_of(builder, names[i].key)->used = true;
            function_of(builder, PGOLENS_FRAME_KEY(names[i].path.frames[0]))->used = true;
            names[distinct++] = names[i];
        }
    builder->names = names;
    builder->tree.context_count = distinct;
    return true;
}

static bool make_functions(struct builder *builder)
{
    struct pgolens_context_tree *tree = &builder->tree;
    if (!NEW_ARRAY(builder, tree->functions, builder->joined_count))
        return false;
    for (size_t i = 0; i < builder->joined_count; i++) {
        struct joined_function *joined = &builder->joined[i];
        const struct pgolens_recorded_function *source = joined->heaviest;
        if (!joined->used)
            continue;
        struct pgolens_context_weight weight =
            pgolens_counts_weigh(&source->map, &joined->merged, builder->blocks);
        joined->index = (uint32_t)tree->function_count++;
        tree->functions[joined->index] =
            (struct pgolens_context_function){.name = source->map.name,
                                              .unit = source->unit,
                                              .key = source->key,
                                              .size = source->map.size,
                                              .arc_count = source->map.arc_count,
                                              .copyable = source->entry.copyable,
                                              .entries = weight.entries,
                                              .time = weight.time};
    }
    return true;
}

static uint32_t index_of(const struct builder *builder, struct name name)
{
    const struct name *found =
        bsearch(&name, builder->names, builder->tree.context_count, sizeof name, by_name);
    return found ? (uint32_t)(found - builder->names) : PGOLENS_NO_CONTEXT;
}

static bool make_contexts(struct builder *builder)
{
    struct pgolens_context_tree *tree = &builder->tree;
    if (!NEW_ARRAY(builder, tree->contexts, tree->context_count))
        return false;
    for (size_t i = 0; i < tree->context_count; i++) {
        struct name name = builder->names[i];
        uint32_t call = PGOLENS_FRAME_CALL(name.path.frames[0]);
        const struct joined_function *caller = function_of(builder, parent_of(name).key);
        tree->contexts[i] =
            (struct pgolens_context){.function = function_of(builder, name.key)->index,
                                     .caller = caller->index,
                                     .call = call,
                                     .site = caller->heaviest->entry.calls[call],
                                     .parent = index_of(builder, parent_of(name)),
                                     .shorter = index_of(builder, shorter_of(name))};
    }
    for (size_t i = 0; i < builder->recorded_count; i++)
        for (uint32_t at = index_of(builder, builder->recorded[i].name); at != PGOLENS_NO_CONTEXT;
             at = tree->contexts[at].shorter)
            if (!pgolens_counts_add(&tree->contexts[at].counts, builder->recorded[i].counts,
                                    tree->functions[tree->contexts[at].function].arc_count,
                                    &tree->storage))
                return false;
    return true;
}

static uint32_t thousandths(double gain, uint64_t time)
{
    return gain >= (double)time ? (gain > 0 ? 1000 : 0) : (uint32_t)(1000 * gain / (double)time);
}

/* By the block counts that were last weighed. */
static double folding_gain(const struct builder *builder,
                           const struct pgolens_recorded_function *function,
                           pgolens_parameters constants)
{
    return pgolens_folding_gain(function->entry.folds, function->entry.fold_count, constants,
                                builder->blocks, function->map.block_count);
}

static bool add_figures(struct builder *builder)
{
    struct pgolens_context *contexts = builder->tree.contexts;
    pgolens_parameters *constants = NULL;
    if (!NEW_ARRAY(builder, constants, builder->tree.context_count))
        return false;
    for (size_t i = 0; i < builder->tree.context_count; i++) {
        struct pgolens_context *context = &contexts[i];
        const struct joined_function *function = function_of(builder, builder->names[i].key);
        const struct pgolens_map_function *map = &function->heaviest->map;
        bool is_one_call = context->shorter == PGOLENS_NO_CONTEXT;
        const struct pgolens_context_counts *shorter =
            is_one_call ? &function->merged : &contexts[context->shorter].counts;
        constants[i] = pgolens_constants_passed(&context->site.passed,
                                                is_one_call ? 0 : constants[context->parent]);
        context->weight = pgolens_counts_weigh(map, &context->counts, builder->blocks);
        double by_counts = pgolens_counts_gain(map, &context->counts, &function->merged);
        double by_constants = folding_gain(builder, function->heaviest, constants[i]);
        double shorter_by_constants =
            is_one_call ? 0
                        : folding_gain(builder, function->heaviest, constants[context->shorter]);
        context->gain = thousandths(by_counts + by_constants, context->weight.time);
        context->gain_over_shorter =
            thousandths(pgolens_counts_gain(map, &context->counts, shorter) + by_constants -
                            shorter_by_constants,
                        context->weight.time);
        if (by_constants > by_counts)
            context->site.flags |= PGOLENS_CALL_FOLDS;
    }
    return true;
}

void pgolens_context_tree_build(const struct pgolens_context_record *records, size_t count,
                                struct pgolens_bytes *out)
{
    struct builder builder = {0};
    if (list_records(&builder, records, count) && join_functions(&builder) &&
        choose_recorded(&builder) && list_names(&builder) && make_functions(&builder) &&
        make_contexts(&builder) && add_figures(&builder)) {
        if (builder.record_count > 0)
            pgolens_context_tree_encode(&builder.tree, out);
    } else {
        out->failed = true;
    }
    pgolens_context_tree_free(&builder.tree);
}
