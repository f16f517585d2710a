#include "lib/merge/sum.h"

#include "lib/contexts/layout.h"
#include "lib/merge/merge.h"
#include "lib/merge/records.h"
#include "lib/profiles/weight.h"
#include "lib/support/pool.h"

/* The first copy to have one of our records, and that record's head and table. */
struct model {
    const struct pgolens_copy *copy;
    struct pgolens_gcda_function record;
};

struct adder {
    struct pgolens_merge merge;
    struct model map, contexts;
};

static bool remember(struct adder *adder, struct model *model, const struct pgolens_copy *copy,
                     const struct pgolens_gcda_function *record)
{
    struct pgolens_counters *table = &model->record.counters[PGOLENS_COUNTER_IOR];
    *model = (struct model){copy, *record};
    table->values =
        pgolens_pool_copy(&adder->merge.pool, table->values, table->count * sizeof(int64_t));
    return table->values;
}

/* Tables that differ only in lines and paths describe the same counters, so one stands for both. */
static void imitate(struct pgolens_gcda_function *record, const struct model *model)
{
    record->line_checksum = model->record.line_checksum;
    record->cfg_checksum = model->record.cfg_checksum;
    record->counters[PGOLENS_COUNTER_IOR] = model->record.counters[PGOLENS_COUNTER_IOR];
}

static bool align_records(struct adder *adder, const struct pgolens_copy *copy,
                          struct pgolens_unit *unit)
{
    struct pgolens_gcda_function *map = pgolens_record_of(&unit->gcda, PGOLENS_RECORD_IDENT);
    struct pgolens_gcda_function *contexts =
        pgolens_record_of(&unit->gcda, PGOLENS_CONTEXT_RECORD_IDENT);
    if (unit->has_map) {
        if (!adder->map.copy && !remember(adder, &adder->map, copy, map))
            return false;
        imitate(map, &adder->map);
        if (copy->likeness.probes != adder->map.copy->likeness.probes)
            map->counters[PGOLENS_COUNTER_INTERVAL] = (struct pgolens_counters){0};
    }
    if (contexts && contexts->counters[PGOLENS_COUNTER_IOR].values && copy->context_count > 0) {
        if (!adder->contexts.copy && !remember(adder, &adder->contexts, copy, contexts))
            return false;
        if (copy->likeness.contexts == adder->contexts.copy->likeness.contexts)
            imitate(contexts, &adder->contexts);
    }
    return true;
}

static bool list_as_mapped(struct pgolens_unit *unit)
{
    static const uint32_t records[] = {PGOLENS_RECORD_IDENT, PGOLENS_CONTEXT_RECORD_IDENT};
    struct pgolens_gcda *gcda = &unit->gcda;
    struct pgolens_set places = {0};
    size_t count = unit->map.function_count;
    struct pgolens_gcda_function *listed = pgolens_pool_array(
        &gcda->storage, count + sizeof records / sizeof *records, sizeof *listed);
    for (uint32_t i = 0; i < count; i++)
        pgolens_set_relate(&places, unit->map.functions[i].ident, i);
    bool whole = pgolens_set_seal(&places) && listed;
    for (size_t i = 0; whole && i < gcda->function_count; i++) {
        struct pgolens_related place = pgolens_set_related(&places, gcda->functions[i].ident);
        if (place.count > 0 && pgolens_is_real_function(&gcda->functions[i])) {
            listed[(uint32_t)place.items[0]] = gcda->functions[i];
            listed[(uint32_t)place.items[0]].line_checksum = 0; /* a hash of its path */
        }
    }
    for (size_t i = 0; whole && i < sizeof records / sizeof *records; i++)
        if (pgolens_record_of(gcda, records[i]))
            listed[count++] = *pgolens_record_of(gcda, records[i]);
    if (whole) {
        gcda->functions = listed;
        gcda->function_count = count;
    }
    pgolens_set_free(&places);
    return whole;
}

static uint64_t scaled(uint64_t weight, double scale)
{
    if (scale >= 1)
        return weight;
    return (double)weight * scale < 1 ? 1 : (uint64_t)((double)weight * scale);
}

static bool add_copy(const struct pgolens_sum *sum, struct adder *adder,
                     const struct pgolens_copy *copy, double scale, struct pgolens_error *error)
{
    struct pgolens_unit unit;
    if (!pgolens_unit_read(copy->path, &unit, error))
        return false;
    bool added = ((pgolens_relabel(&sum->relabelling, copy, &unit) &&
                   (!sum->as_mapped || !unit.has_map || list_as_mapped(&unit)) &&
                   align_records(adder, copy, &unit)) ||
                  pgolens_out_of_memory(error)) &&
                 pgolens_merge_add(&adder->merge, &unit.gcda, scaled(copy->weight, scale), error);
    pgolens_unit_free(&unit);
    /* Equal checksums do not show that the same arcs were counted. */
    if (added && copy->has_map && adder->map.copy &&
        copy->likeness.flow != adder->map.copy->likeness.flow)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION, "a function's name or counters differ");
    return added;
}

static bool add_copies(struct pgolens_sum *sum, struct adder *adder,
                       struct pgolens_copy *const *copies, size_t count, double scale,
                       struct pgolens_error *error)
{
    for (size_t i = 0; i < count; i++) {
        sum->culprit = copies[i];
        if (!add_copy(sum, adder, copies[i], scale, error))
            return false;
    }
    return true;
}

bool pgolens_sum_copies(struct pgolens_sum *sum, struct pgolens_copy *const *copies, size_t count,
                        struct pgolens_bytes *out, struct pgolens_error *error)
{
    struct adder adder = {0};
    bool added = add_copies(sum, &adder, copies, count, 1, error);
    double headroom = pgolens_merge_headroom(&adder.merge);
    sum->saturated = added && headroom < 1;
    if (sum->saturated) {
        pgolens_merge_free(&adder.merge);
        adder = (struct adder){0};
        added = add_copies(sum, &adder, copies, count, headroom, error);
    }
    if (added)
        pgolens_merge_encode(&adder.merge, out);
    pgolens_merge_free(&adder.merge);
    return added && (!out->failed || pgolens_out_of_memory(error));
}
