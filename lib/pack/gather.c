#include "lib/pack/gather.h"

#include <stdlib.h>

#include "lib/merge/sum.h"
#include "lib/pack/format.h"
#include "lib/pack/project.h"
#include "lib/pack/write.h"
#include "lib/support/pool.h"

struct item {
    struct pgolens_copy *copy;
    const char *source;
    uint32_t map_checksum; /* with that source's names and idents */
};

/* Items that are added up.  The first gives the unit its map. */
struct unit {
    struct item *items;
    size_t count;
};

struct packer {
    struct pgolens_gathering *gathering;
    struct pgolens_projects *projects; /* by input, as the next two */
    struct pgolens_labels *labels;
    const struct item **seen;
    struct item *items;
    struct unit *units;
    struct pgolens_sum sum;
    void *pool;
};

static const char *name_file(void *context, const struct pgolens_copy *copy, const char *file,
                             void **pool)
{
    const struct packer *packer = context;
    return packer->gathering->is_packed[copy->input]
               ? file
               : pgolens_project_name(&packer->projects[copy->input], copy, file, pool);
}

static bool name_sources(struct packer *packer)
{
    const struct pgolens_gathering *gathering = packer->gathering;
    for (size_t i = 0; i < gathering->copy_count; i++) {
        const struct pgolens_copy *copy = gathering->copies[i];
        if (!pgolens_projects_add(&packer->projects[copy->input], copy, &packer->pool))
            return false;
    }
    for (size_t i = 0; i < gathering->copy_count; i++) {
        struct pgolens_copy *copy = gathering->copies[i];
        packer->items[i] =
            (struct item){copy, name_file(packer, copy, copy->files[0], &packer->pool), 0};
        if (!packer->items[i].source)
            return false;
    }
    return true;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_code(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    int order = strcmp(basename(a->source), basename(b->source));
    order = order ? order : compare_numbers(a->copy->likeness.flow, b->copy->likeness.flow);
    return order ? order : compare_numbers(a->copy->likeness.bodies, b->copy->likeness.bodies);
}

/* The longer name first: it comes from the tree that ran more of the project. */
static int by_source(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    int order = compare_numbers(strlen(b->source), strlen(a->source));
    return order ? order : strcmp(a->source, b->source);
}

static int by_flags(const void *left, const void *right)
{
    return strcmp(((const struct item *)left)->copy->flags,
                  ((const struct item *)right)->copy->flags);
}

static int by_preference(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    int order = by_source(a, b);
    order = order ? order : compare_numbers(a->map_checksum, b->map_checksum);
    return order ? order : compare_numbers(a->copy->likeness.contexts, b->copy->likeness.contexts);
}

static int by_place_in_file(const void *left, const void *right)
{
    const struct item *a = ((const struct unit *)left)->items,
                      *b = ((const struct unit *)right)->items;
    int order = pgolens_compare_sources(a->source, b->source);
    order = order ? order : by_code(a, b);
    return order ? order : by_flags(a, b);
}

typedef int comparison(const void *left, const void *right);

static bool some_tree_tells_apart(struct packer *packer, struct unit unit, comparison *compare)
{
    bool apart = false;
    for (const struct item *item = unit.items; item < unit.items + unit.count; item++) {
        const struct item **earlier = &packer->seen[item->copy->input];
        apart |= *earlier && compare(*earlier, item) != 0;
        *earlier = item;
    }
    for (size_t i = 0; i < unit.count; i++)
        packer->seen[unit.items[i].copy->input] = NULL;
    return apart;
}

/* Two trees may name one source differently, and differ in a flag that changed no code. */
static void divide(struct packer *packer, struct unit whole, size_t level)
{
    static comparison *const levels[] = {by_code, by_source, by_flags};
    if (level == sizeof levels / sizeof *levels) {
        packer->units[packer->gathering->unit_count++] = whole;
        return;
    }
    bool apart = level == 0 || some_tree_tells_apart(packer, whole, levels[level]);
    qsort(whole.items, whole.count, sizeof *whole.items, levels[level]);
    for (size_t first = 0, end = 0; first < whole.count; first = end) {
        while (end < whole.count &&
               (!apart || !levels[level](&whole.items[first], &whole.items[end])))
            end++;
        divide(packer, (struct unit){whole.items + first, end - first}, level + 1);
    }
}

/* A static function's ident comes from its source, its name and its unit's first public symbol. */
static bool choose_idents(struct pgolens_copy *copy, const char *source)
{
    enum { MOST_TRIES = 8 };
    bool whole = true, distinct = false;
    for (uint64_t salt = 0; whole && !distinct && salt < MOST_TRIES; salt++) {
        struct pgolens_set idents = {0};
        uint64_t seed = pgolens_hash(salt, source, strlen(source));
        for (uint32_t i = 0; i < copy->symbol_count; i++) {
            struct pgolens_symbol *symbol = &copy->symbols[i];
            uint64_t identity =
                (uint64_t)symbol->name << 32 | symbol->flags >> PGOLENS_FUNCTION_OWNER_SHIFT;
            if (!(symbol->flags & PGOLENS_FUNCTION_PUBLIC))
                symbol->new_ident = (uint32_t)(pgolens_hash_number(seed, identity) % INT32_MAX + 1);
            pgolens_set_add(&idents, symbol->new_ident);
        }
        whole = pgolens_set_seal(&idents);
        distinct = idents.count == copy->symbol_count;
        pgolens_set_free(&idents);
    }
    return whole;
}

static bool hash_map(struct packer *packer, struct item *item, struct pgolens_error *error)
{
    struct pgolens_unit unit;
    packer->gathering->culprit = item->copy;
    if (!pgolens_unit_read(item->copy->path, &unit, error))
        return false;
    bool whole = choose_idents(item->copy, item->source) &&
                 pgolens_relabel_map(&packer->sum.relabelling, item->copy, &unit);
    item->map_checksum = item->copy->new_map_checksum =
        unit.has_map ? unit.record->cfg_checksum : 0;
    pgolens_unit_free(&unit);
    return whole || pgolens_out_of_memory(error);
}

static bool plan_unit(struct packer *packer, struct unit unit, struct pgolens_error *error)
{
    for (size_t i = 0; i < unit.count; i++)
        if (!hash_map(packer, &unit.items[i], error))
            return false;
    qsort(unit.items, unit.count, sizeof *unit.items, by_preference);
    for (size_t i = 1; i < unit.count; i++)
        if (!pgolens_copy_imitate(unit.items[i].copy, unit.items->copy))
            return pgolens_out_of_memory(error);
    return true;
}

/* GCC's `ior` counters hold addresses, which differ from run to run, for their lowest bit's sake. */
static void keep_only_alignments(struct pgolens_gcda *gcda)
{
    for (size_t i = 0; i < gcda->function_count; i++) {
        struct pgolens_counters *addresses = &gcda->functions[i].counters[PGOLENS_COUNTER_IOR];
        if (pgolens_is_real_function(&gcda->functions[i]))
            for (uint32_t k = 0; addresses->values && k < addresses->count; k++)
                addresses->values[k] &= (int64_t)(0 - (uint64_t)addresses->values[k]);
    }
}

static bool write_unit(struct packer *packer, struct unit unit, struct pgolens_pack_writer *writer,
                       struct pgolens_error *error)
{
    struct pgolens_copy **copies =
        (struct pgolens_copy **)pgolens_pool_array(&packer->pool, unit.count, sizeof(void *));
    if (!copies)
        return pgolens_out_of_memory(error);
    for (size_t i = 0; i < unit.count; i++)
        copies[i] = unit.items[i].copy;
    struct pgolens_bytes gcda = {0};
    struct pgolens_unit sum = {0};
    bool written = pgolens_sum_copies(&packer->sum, copies, unit.count, &gcda, error) &&
                   pgolens_unit_parse(gcda.data, gcda.size, &sum, error) &&
                   (sum.map.file_count > 0 ||
                    pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "it changed while it was read"));
    packer->gathering->culprit = packer->sum.culprit;
    packer->gathering->saturated_count += packer->sum.saturated;
    keep_only_alignments(&sum.gcda);
    written = written && (pgolens_pack_add(writer, &sum) || pgolens_out_of_memory(error));
    pgolens_unit_free(&sum);
    pgolens_bytes_free(&gcda);
    return written;
}

static bool pack(struct packer *packer, struct pgolens_pack_writer *writer,
                 struct pgolens_error *error)
{
    struct pgolens_gathering *gathering = packer->gathering;
    if (!name_sources(packer))
        return pgolens_out_of_memory(error);
    divide(packer, (struct unit){packer->items, gathering->copy_count}, 0);
    for (size_t i = 0; i < gathering->unit_count; i++)
        if (!plan_unit(packer, packer->units[i], error))
            return false;
    qsort(packer->units, gathering->unit_count, sizeof *packer->units, by_place_in_file);
    if (!pgolens_labels_make(gathering->copies, gathering->copy_count, true, packer->labels,
                             gathering->input_count))
        return pgolens_out_of_memory(error);
    for (size_t i = 0; i < gathering->unit_count; i++) {
        if (!write_unit(packer, packer->units[i], writer, error))
            return false;
        if (gathering->progress)
            gathering->progress(i + 1, gathering->unit_count);
    }
    gathering->culprit = NULL;
    return true;
}

bool pgolens_gather(struct pgolens_gathering *gathering, struct pgolens_bytes *file,
                    struct pgolens_error *error)
{
    size_t inputs = gathering->input_count, copies = gathering->copy_count;
    struct packer packer = {.gathering = gathering};
    struct pgolens_pack_writer writer = {0};
    packer.projects = pgolens_pool_array(&packer.pool, inputs, sizeof *packer.projects);
    packer.labels = pgolens_pool_array(&packer.pool, inputs, sizeof *packer.labels);
    packer.seen = (const struct item **)pgolens_pool_array(&packer.pool, inputs, sizeof(void *));
    packer.items = pgolens_pool_array(&packer.pool, copies, sizeof *packer.items);
    packer.units = pgolens_pool_array(&packer.pool, copies, sizeof *packer.units);
    packer.sum = (struct pgolens_sum){{packer.labels, true, name_file, &packer}, .as_mapped = true};
    bool packed = packer.projects && packer.labels && packer.seen && packer.items && packer.units
                      ? pack(&packer, &writer, error) && pgolens_pack_finish(&writer, file, error)
                      : pgolens_out_of_memory(error);
    if (packer.labels)
        pgolens_labels_free(packer.labels, inputs);
    pgolens_pack_writer_free(&writer);
    pgolens_pool_free(&packer.pool);
    return packed;
}
