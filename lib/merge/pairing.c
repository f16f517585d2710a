#include "lib/merge/pairing.h"

#include <string.h>

#include "lib/check/path_advice.h"
#include "lib/support/hash.h"
#include "lib/support/number_set.h"
#include "lib/support/pool_append.h"

struct pairer {
    struct pgolens_groups *groups;
    void **pool;
    struct pgolens_set paths, shapes; /* relate hashes to the groups of the inputs so far */
    struct pgolens_set mains; /* an input's process to the shape of the unit with its main */
    bool by_program;
};

static uint32_t path_key(const struct pgolens_copy *copy)
{
    return (uint32_t)pgolens_hash(0, copy->relative, strlen(copy->relative));
}

static uint32_t shape_key(const struct pgolens_copy *copy)
{
    return (uint32_t)pgolens_hash_number(pgolens_profile_stem(copy->relative),
                                         copy->likeness.counters);
}

static uint32_t process_key(const struct pgolens_copy *copy, uint32_t module)
{
    return (uint32_t)pgolens_hash_number(copy->input, PGOLENS_PROCESS_ID(copy->modules[module]));
}

/* The shape of that process's `main`, or 0 if none is known. */
static uint32_t program_of(const struct pairer *pairer, const struct pgolens_copy *copy,
                           uint32_t module)
{
    struct pgolens_related mains = pgolens_set_related(&pairer->mains, process_key(copy, module));
    return mains.count > 0 ? (uint32_t)mains.items[0] : 0;
}

static bool share_a_program(const struct pairer *pairer, const struct pgolens_copy *a,
                            const struct pgolens_copy *b)
{
    for (uint32_t i = 0; i < a->module_count; i++)
        for (uint32_t k = 0; k < b->module_count; k++) {
            uint32_t first = program_of(pairer, a, i), second = program_of(pairer, b, k);
            if (first == second || !first || !second)
                return true;
        }
    return a->module_count == 0 || b->module_count == 0;
}

static struct pgolens_group *group_at_path(const struct pairer *pairer,
                                           const struct pgolens_copy *copy)
{
    struct pgolens_related found = pgolens_set_related(&pairer->paths, path_key(copy));
    for (uint32_t i = 0; i < found.count; i++) {
        struct pgolens_group *group = &pairer->groups->items[(uint32_t)found.items[i]];
        if (strcmp(group->copies[0]->relative, copy->relative) == 0)
            return group;
    }
    return NULL;
}

static struct pgolens_group *group_of_shape(const struct pairer *pairer,
                                            const struct pgolens_copy *copy,
                                            const struct pgolens_copy **kept_from)
{
    struct pgolens_related found = pgolens_set_related(&pairer->shapes, shape_key(copy));
    struct pgolens_group *best = NULL;
    size_t most = 0;
    for (uint32_t i = 0; i < found.count; i++) {
        struct pgolens_group *group = &pairer->groups->items[(uint32_t)found.items[i]];
        const struct pgolens_copy *first = group->copies[0];
        size_t likeness = 1 + pgolens_path_likeness(first->relative, copy->relative);
        if (group->copies[group->count - 1]->input == copy->input || likeness <= most ||
            (pairer->by_program && first->has_map && copy->has_map &&
             first->likeness.flow != copy->likeness.flow))
            continue;
        if (pairer->by_program && !share_a_program(pairer, first, copy)) {
            *kept_from = first;
            continue;
        }
        best = group;
        most = likeness;
    }
    return best;
}

static bool join(struct pairer *pairer, struct pgolens_group *group, struct pgolens_copy *copy)
{
    const struct pgolens_copy *model = copy;
    for (size_t i = 0; i < group->count && model == copy; i++)
        if (group->copies[i]->has_map == copy->has_map)
            model = group->copies[i];
    struct pgolens_copy **place = (struct pgolens_copy **)pgolens_pool_append(
        pairer->pool, (void *)&group->copies, &group->count, sizeof(void *));
    if (place)
        *place = copy;
    return place && (model == copy || pgolens_copy_imitate(copy, model));
}

static bool add_input(struct pairer *pairer, struct pgolens_copy *const *copies, size_t count)
{
    struct pgolens_groups *groups = pairer->groups;
    size_t known = groups->count;
    for (size_t i = 0; i < count; i++) {
        struct pgolens_group *group = group_at_path(pairer, copies[i]);
        if (group && !join(pairer, group, copies[i]))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        const struct pgolens_copy *kept_from = NULL;
        if (group_at_path(pairer, copies[i]))
            continue;
        struct pgolens_group *group = group_of_shape(pairer, copies[i], &kept_from);
        if (!group) {
            group = &groups->items[groups->count++];
            group->kept_from = kept_from;
        }
        if (!join(pairer, group, copies[i]))
            return false;
    }
    for (size_t i = known; i < groups->count; i++) {
        pgolens_set_relate(&pairer->paths, path_key(groups->items[i].copies[0]), (uint32_t)i);
        pgolens_set_relate(&pairer->shapes, shape_key(groups->items[i].copies[0]), (uint32_t)i);
    }
    return known == groups->count ||
           (pgolens_set_seal(&pairer->paths) && pgolens_set_seal(&pairer->shapes));
}

bool pgolens_pair_copies(struct pgolens_copy *const *copies, size_t count, bool by_program,
                         void **pool, struct pgolens_groups *groups)
{
    struct pairer pairer = {groups, pool, .by_program = by_program};
    *groups = (struct pgolens_groups){0, pgolens_pool_array(pool, count, sizeof *groups->items)};
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; copies[i]->defines_main && k < copies[i]->module_count; k++)
            pgolens_set_relate(&pairer.mains, process_key(copies[i], k), shape_key(copies[i]));
    bool whole = pgolens_set_seal(&pairer.mains) && groups->items;
    for (size_t first = 0, end = 0; whole && first < count; first = end) {
        while (end < count && copies[end]->input == copies[first]->input)
            end++;
        whole = add_input(&pairer, copies + first, end - first);
    }
    pgolens_set_free(&pairer.paths);
    pgolens_set_free(&pairer.shapes);
    pgolens_set_free(&pairer.mains);
    return whole;
}
