/* Fitting a sampled profile to one GCC.  Each version drops, or trips over, records that it cannot
   tell apart, so those are added up here. */
#include "lib/sampled/sampled.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/pool_append.h"
#include "lib/support/saturate.h"

enum { FIRST_GCC_WITH_DISCRIMINATORS = 13 };

struct adapter {
    void **pool;
    uint32_t *new_name;   /* for each old one */
    uint32_t offset_mask; /* the bits of an offset that this GCC matches */
};

uint32_t pgolens_sampled_version_for(unsigned gcc_major)
{
    return gcc_major <= 11 ? 1 : gcc_major <= 15 ? 2 : 3;
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

struct numbered_name {
    struct pgolens_sampled_name name;
    uint32_t number;
};

static int by_name(const void *left, const void *right)
{
    const struct pgolens_sampled_name *a = left, *b = right;
    int order = strcmp(a->symbol, b->symbol);
    return order ? order : strcmp(a->file, b->file);
}

/* Before version 3, GCC knows no file names and cuts each symbol at its first dot. */
static bool simplify_name(struct pgolens_sampled_name *name, void **pool)
{
    name->file = "";
    if (strchr(name->symbol, '.'))
        name->symbol =
            pgolens_pool_format(pool, "%.*s", (int)strcspn(name->symbol, "."), name->symbol);
    return name->symbol;
}

/* Lists each name once, after the empty one: GCC asserts that no function has name 0. */
static bool renumber_names(struct pgolens_sampled *profile, struct adapter *adapter)
{
    size_t count = profile->name_count;
    struct numbered_name *sorted = pgolens_pool_array(adapter->pool, count, sizeof *sorted);
    struct pgolens_sampled_name *names =
        pgolens_pool_array(adapter->pool, count + 1, sizeof *names);
    adapter->new_name = pgolens_pool_array(adapter->pool, count, sizeof *adapter->new_name);
    if (!sorted || !names || !adapter->new_name)
        return false;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (struct numbered_name){profile->names[i], (uint32_t)i};
        if (profile->version < 3 && !simplify_name(&sorted[i].name, adapter->pool))
            return false;
    }
    qsort(sorted, count, sizeof *sorted, by_name);
    uint32_t last = 0;
    names[0] = (struct pgolens_sampled_name){"", ""};
    for (size_t i = 0; i < count; i++) {
        if (*sorted[i].name.symbol && by_name(&sorted[i].name, &names[last]) != 0)
            names[++last] = sorted[i].name;
        adapter->new_name[sorted[i].number] = last;
    }
    profile->names = names;
    profile->name_count = last + 1;
    return true;
}

static int by_target(const void *left, const void *right)
{
    const struct pgolens_sampled_target *a = left, *b = right;
    return compare(a->name, b->name);
}

static void unite_targets(const struct adapter *adapter, struct pgolens_sampled_position *position)
{
    struct pgolens_sampled_target *targets = position->targets;
    size_t kept = 0;
    for (size_t i = 0; i < position->target_count; i++)
        targets[i].name = adapter->new_name[targets[i].name];
    qsort(targets, position->target_count, sizeof *targets, by_target);
    for (size_t i = 0; i < position->target_count; i++)
        if (kept > 0 && targets[kept - 1].name == targets[i].name)
            targets[kept - 1].count = pgolens_add_counts(targets[kept - 1].count, targets[i].count);
        else if (targets[i].name != 0)
            targets[kept++] = targets[i];
    position->target_count = kept;
}

/* Makes one of COUNT positions, sorted by offset, that GCC takes for the same.  Copies of one block
   add up; of the blocks of one line, the hottest speaks for it. */
static bool unite_position(const struct adapter *adapter,
                           const struct pgolens_sampled_position *run, size_t count,
                           struct pgolens_sampled_position *result)
{
    struct pgolens_sampled_position united = {.offset = run->offset & adapter->offset_mask};
    uint64_t block = 0;
    for (size_t i = 0; i < count; i++) {
        bool same_block = i > 0 && run[i].offset == run[i - 1].offset;
        block = pgolens_add_counts(same_block ? block : 0, run[i].count);
        if (block > united.count)
            united.count = block;
        for (size_t k = 0; k < run[i].target_count; k++)
            if (!PGOLENS_PUSH(adapter->pool, united.targets, united.target_count,
                              run[i].targets[k]))
                return false;
    }
    if (united.targets)
        unite_targets(adapter, &united);
    *result = united;
    return true;
}

static int by_offset(const void *left, const void *right)
{
    const struct pgolens_sampled_position *a = left, *b = right;
    return compare(a->offset, b->offset);
}

static bool unite_positions(const struct adapter *adapter,
                            struct pgolens_sampled_function *function)
{
    struct pgolens_sampled_position *positions = function->positions;
    size_t kept = 0;
    if (!positions)
        return true;
    qsort(positions, function->position_count, sizeof *positions, by_offset);
    for (size_t first = 0, end = 0; first < function->position_count; first = end) {
        while (end < function->position_count &&
               ((positions[end].offset ^ positions[first].offset) & adapter->offset_mask) == 0)
            end++;
        if (!unite_position(adapter, &positions[first], end - first, &positions[kept++]))
            return false;
    }
    function->position_count = kept;
    return true;
}

static bool unite_functions(const struct adapter *adapter, struct pgolens_sampled_function *list,
                            size_t *count);

static bool unite_function(const struct adapter *adapter,
                           const struct pgolens_sampled_function *run, size_t count,
                           struct pgolens_sampled_function *result)
{
    struct pgolens_sampled_function united = {.name = run->name, .offset = run->offset};
    for (const struct pgolens_sampled_function *part = run; part < run + count; part++) {
        united.entries = pgolens_add_counts(united.entries, part->entries);
        if (part->first_time && (!united.first_time || part->first_time < united.first_time))
            united.first_time = part->first_time;
        for (size_t i = 0; i < part->position_count; i++)
            if (!PGOLENS_PUSH(adapter->pool, united.positions, united.position_count,
                              part->positions[i]))
                return false;
        for (size_t i = 0; i < part->inlined_count; i++)
            if (!PGOLENS_PUSH(adapter->pool, united.inlined, united.inlined_count,
                              part->inlined[i]))
                return false;
    }
    *result = united;
    return unite_positions(adapter, result) &&
           unite_functions(adapter, result->inlined, &result->inlined_count);
}

static int by_call(const void *left, const void *right)
{
    const struct pgolens_sampled_function *a = left, *b = right;
    return a->offset != b->offset ? compare(a->offset, b->offset) : compare(a->name, b->name);
}

static bool unite_functions(const struct adapter *adapter, struct pgolens_sampled_function *list,
                            size_t *count)
{
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        list[i].name = adapter->new_name[list[i].name];
        list[i].offset &= adapter->offset_mask;
    }
    if (list)
        qsort(list, *count, sizeof *list, by_call);
    for (size_t first = 0, end = 0; first < *count; first = end) {
        while (end < *count && by_call(&list[end], &list[first]) == 0)
            end++;
        if (list[first].name != 0 &&
            !unite_function(adapter, &list[first], end - first, &list[kept++]))
            return false;
    }
    *count = kept;
    return true;
}

/* The samples of the first line, which may lie in a function inlined there. */
static uint64_t first_line_count(const struct pgolens_sampled_function *function)
{
    if (function->inlined_count > 0 &&
        (function->position_count == 0 || function->inlined->offset < function->positions->offset))
        return first_line_count(function->inlined);
    return function->position_count > 0 ? function->positions->count : 0;
}

bool pgolens_sampled_adapt(struct pgolens_sampled *profile, unsigned gcc_major, size_t *estimated,
                           struct pgolens_error *error)
{
    struct adapter adapter = {
        .pool = &profile->storage,
        .offset_mask = gcc_major >= FIRST_GCC_WITH_DISCRIMINATORS ? UINT32_MAX : 0xffff0000U};
    profile->version = pgolens_sampled_version_for(gcc_major);
    if (!renumber_names(profile, &adapter) ||
        !unite_functions(&adapter, profile->functions, &profile->function_count))
        return pgolens_out_of_memory(error);

    /* Entries are only counted with branch records, and GCC scales a function by them. */
    *estimated = 0;
    for (size_t i = 0; i < profile->function_count; i++) {
        struct pgolens_sampled_function *function = &profile->functions[i];
        if (function->entries > 0 || pgolens_sampled_total(function) == 0)
            continue;
        uint64_t first = first_line_count(function);
        function->entries = first > 0 ? first : 1;
        ++*estimated;
    }
    return true;
}
