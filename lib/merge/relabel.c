#include "lib/merge/relabel.h"

#include <string.h>

#include "lib/contexts/layout.h"
#include "lib/merge/records.h"
#include "lib/profiles/map_details.h"
#include "lib/profiles/weight.h"
#include "lib/support/hash.h"
#include "lib/support/pool.h"

struct translator {
    const struct pgolens_labels *labels;
    struct pgolens_set own_idents;
};

/* Statics of two units can share an ident, and then the unit's own is the likelier. */
static uint32_t new_ident(const struct translator *translator, uint32_t ident)
{
    bool own = pgolens_set_related(&translator->own_idents, ident).count > 0;
    return pgolens_translate(own ? &translator->own_idents : &translator->labels->idents, ident);
}

/* The pairs of SITE, which is one of COUNTERS', for writing. */
static int64_t *pairs_of(const struct pgolens_counters *counters,
                         const struct pgolens_histogram *site)
{
    return counters->values + (site->pairs - counters->values);
}

static void relabel_calls(const struct translator *translator, struct pgolens_counters *calls)
{
    struct pgolens_histogram site;
    for (uint32_t position = 0; pgolens_next_histogram(calls, &position, &site);)
        for (size_t i = 0; i < site.pair_count; i++)
            if (site.pairs[2 * i] > 0 && site.pairs[2 * i] <= UINT32_MAX)
                pairs_of(calls, &site)[2 * i] = new_ident(translator, (uint32_t)site.pairs[2 * i]);
}

static void relabel_modules(const struct pgolens_labels *labels, struct pgolens_counters *modules)
{
    struct pgolens_histogram site;
    uint32_t position = 0;
    if (!pgolens_next_histogram(modules, &position, &site))
        return;
    for (size_t i = 0; i < site.pair_count; i++) {
        int64_t *value = &pairs_of(modules, &site)[2 * i];
        if (*value != PGOLENS_INHERITED_COUNTS)
            *value =
                (int64_t)((uint64_t)pgolens_translate(&labels->modules, PGOLENS_MODULE_ID(*value))
                              << 32 |
                          pgolens_translate(&labels->processes, PGOLENS_PROCESS_ID(*value)));
    }
}

static uint64_t new_frame(const struct translator *translator, int64_t value)
{
    uint64_t frame = PGOLENS_CONTEXT_DETAIL(value);
    return PGOLENS_FRAME(
        pgolens_translate(&translator->labels->context_keys, PGOLENS_FRAME_KEY(frame)),
        PGOLENS_FRAME_CALL(frame));
}

/* The contexts of one function.  An id is a hash of the context's frames, and so changes too. */
struct context_ids {
    size_t count;
    uint32_t old[PGOLENS_HISTOGRAM_PAIRS];
    uint64_t hashes[PGOLENS_HISTOGRAM_PAIRS];
};

static uint64_t *hash_of(struct context_ids *ids, int64_t value)
{
    for (size_t i = 0; i < ids->count; i++)
        if (ids->old[i] == PGOLENS_CONTEXT_ID(value))
            return &ids->hashes[i];
    return NULL;
}

static int64_t new_value(struct context_ids *ids, int64_t value, uint64_t detail)
{
    const uint64_t *hash = hash_of(ids, value);
    uint32_t id = hash ? PGOLENS_CONTEXT_ID(*hash) | 1 : PGOLENS_CONTEXT_ID(value);
    return (int64_t)PGOLENS_CONTEXT_VALUE(id, detail);
}

static struct context_ids hash_contexts(const struct translator *translator,
                                        const struct pgolens_counters *counters, uint32_t position)
{
    struct context_ids ids = {0};
    struct pgolens_histogram site;
    for (int depth = 0;
         depth < PGOLENS_CONTEXT_DEPTH && pgolens_next_histogram(counters, &position, &site);
         depth++)
        for (size_t i = 0; i < site.pair_count; i++) {
            if (depth == 0 && ids.count < PGOLENS_HISTOGRAM_PAIRS)
                ids.old[ids.count++] = PGOLENS_CONTEXT_ID(site.pairs[2 * i]);
            uint64_t *hash = hash_of(&ids, site.pairs[2 * i]);
            if (hash)
                *hash = pgolens_hash_number(*hash, new_frame(translator, site.pairs[2 * i]));
        }
    return ids;
}

/* A call's targets are spread over several sites by their values, so they are spread anew. */
static bool relabel_targets(const struct translator *translator, struct context_ids *ids,
                            struct pgolens_counters *counters, uint32_t *position)
{
    struct pgolens_bytes spread[PGOLENS_CONTEXT_TARGET_SITES] = {0};
    uint64_t totals[PGOLENS_CONTEXT_TARGET_SITES] = {0};
    struct pgolens_histogram site;
    uint32_t start = *position;
    bool whole = true;
    size_t found = 0;
    for (;
         found < PGOLENS_CONTEXT_TARGET_SITES && pgolens_next_histogram(counters, position, &site);
         found++)
        for (size_t i = 0; i < site.pair_count; i++) {
            int64_t value = site.pairs[2 * i];
            int64_t pair[] = {new_value(ids, value, new_ident(translator, (uint32_t)value)),
                              site.pairs[2 * i + 1]};
            size_t choice =
                pgolens_hash_number(0, (uint64_t)pair[0]) % PGOLENS_CONTEXT_TARGET_SITES;
            pgolens_bytes_add(&spread[choice], pair, sizeof pair);
            totals[choice] += (uint64_t)pair[1];
            whole &= !spread[choice].failed;
        }
    for (size_t i = 0; i < PGOLENS_CONTEXT_TARGET_SITES; i++) {
        if (whole && found == PGOLENS_CONTEXT_TARGET_SITES) {
            counters->values[start++] = (int64_t)totals[i];
            counters->values[start++] = (int64_t)(spread[i].size / (2 * sizeof(int64_t)));
            if (spread[i].size > 0)
                memcpy(counters->values + start, spread[i].data, spread[i].size);
            start += (uint32_t)(spread[i].size / sizeof(int64_t));
        }
        pgolens_bytes_free(&spread[i]);
    }
    return whole;
}

static bool relabel_sites(const struct translator *translator,
                          const struct pgolens_context_entry *entry,
                          struct pgolens_counters *counters, uint32_t *position)
{
    struct context_ids ids = hash_contexts(translator, counters, *position);
    struct pgolens_histogram site;
    for (uint64_t number = 0; number < PGOLENS_CONTEXT_SITES(entry->counter_count, 0) &&
                              pgolens_next_histogram(counters, position, &site);
         number++)
        for (size_t i = 0; i < site.pair_count; i++) {
            int64_t *value = &pairs_of(counters, &site)[2 * i];
            *value = new_value(&ids, *value,
                               number < PGOLENS_CONTEXT_DEPTH ? new_frame(translator, *value) : 0);
        }
    for (uint32_t call = 0; call < entry->indirect_count; call++)
        if (!relabel_targets(translator, &ids, counters, position))
            return false;
    return true;
}

static bool rename_calls(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                         struct pgolens_context_entry *entry, void **pool)
{
    struct pgolens_context_call *calls =
        pgolens_pool_copy(pool, entry->calls, entry->call_count * sizeof *calls);
    const char *file = NULL, *renamed = NULL;
    for (uint32_t i = 0; calls && i < entry->call_count; i++) {
        if (calls[i].place.file != file)
            renamed = how->rename(how->context, copy, calls[i].place.file, pool);
        file = calls[i].place.file;
        calls[i].place.file = renamed;
        if (!renamed)
            return false;
    }
    entry->calls = calls;
    return calls;
}

static bool relabel_contexts(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                             const struct translator *translator, struct pgolens_gcda *gcda)
{
    size_t count = 0;
    struct pgolens_context_entry *entries = pgolens_context_entries(gcda, &gcda->storage, &count);
    struct pgolens_gcda_function *record = pgolens_record_of(gcda, PGOLENS_CONTEXT_RECORD_IDENT);
    if (count == 0)
        return true;
    uint32_t position = 0;
    for (size_t i = 0; i < count; i++) {
        entries[i].ident = new_ident(translator, entries[i].ident);
        if ((how->rename && !rename_calls(how, copy, &entries[i], &gcda->storage)) ||
            !relabel_sites(translator, &entries[i], &record->counters[PGOLENS_COUNTER_TOPN],
                           &position))
            return false;
    }
    struct pgolens_bytes table = {0};
    pgolens_context_table_encode(entries, count, &table);
    record->line_checksum = PGOLENS_CONTEXT_VERSION;
    bool whole = pgolens_record_set_table(record, &table, &gcda->storage);
    pgolens_bytes_free(&table);
    return whole;
}

bool pgolens_relabel_map(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                         struct pgolens_unit *unit)
{
    struct pgolens_unit_map *map = &unit->map;
    if (!unit->has_map)
        return true;
    for (uint32_t i = 0; i < map->function_count && i < copy->symbol_count; i++)
        map->functions[i].ident = copy->symbols[i].new_ident;
    for (uint32_t i = 0; how->rename && i < map->file_count; i++) {
        map->files[i] = how->rename(how->context, copy, map->files[i], pgolens_map_pool(map));
        if (!map->files[i])
            return false;
    }
    struct pgolens_map_details details = {0};
    if (pgolens_unit_details(map))
        details = *pgolens_unit_details(map);
    /* It says where the files' names start from, which no longer holds. */
    details.output_depth = how->rename ? 0 : details.output_depth;
    struct pgolens_bytes table = {0};
    pgolens_map_append(map, details.flags ? &details : NULL, &table);
    bool whole = pgolens_record_set_table(pgolens_record_of(&unit->gcda, PGOLENS_RECORD_IDENT),
                                          &table, &unit->gcda.storage);
    pgolens_bytes_free(&table);
    return whole;
}

bool pgolens_relabel(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                     struct pgolens_unit *unit)
{
    struct translator translator = {.labels = &how->labels[copy->input]};
    struct pgolens_gcda *gcda = &unit->gcda;
    for (uint32_t i = 0; i < copy->symbol_count; i++)
        pgolens_set_relate(&translator.own_idents, copy->symbols[i].ident,
                           copy->symbols[i].new_ident);
    bool whole = pgolens_set_seal(&translator.own_idents) && pgolens_relabel_map(how, copy, unit) &&
                 (!how->contexts || relabel_contexts(how, copy, &translator, gcda));
    for (size_t i = 0; whole && i < gcda->function_count; i++) {
        struct pgolens_gcda_function *function = &gcda->functions[i];
        if (function->ident == PGOLENS_RECORD_IDENT)
            relabel_modules(translator.labels, &function->counters[PGOLENS_COUNTER_TOPN]);
        if (!pgolens_is_real_function(function))
            continue;
        function->ident = new_ident(&translator, function->ident);
        relabel_calls(&translator, &function->counters[PGOLENS_COUNTER_INDIRECT_CALL]);
    }
    pgolens_set_free(&translator.own_idents);
    return whole;
}
