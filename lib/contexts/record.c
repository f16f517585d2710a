#include "lib/contexts/record.h"

#include <stdlib.h>

#include "lib/profiles/flow.h"
#include "lib/support/hash.h"
#include "lib/support/pool_append.h"

struct listed_function {
    const struct pgolens_context_entry *entry;
    const struct pgolens_histogram *sites;
};

struct reader {
    const struct pgolens_unit *unit;
    void **pool;
    void *scratch;
    struct pgolens_flow flow;
    size_t listed_count;
    struct listed_function *listed; /* by ident */
};

static int by_ident(const void *left, const void *right)
{
    uint32_t a = ((const struct listed_function *)left)->entry->ident;
    uint32_t b = ((const struct listed_function *)right)->entry->ident;
    return (a > b) - (a < b);
}

/* Pairs each entry with its sites.  Sets *FAULT if they do not add up. */
static bool list_functions(struct reader *reader, const struct pgolens_context_entry *entries,
                           const struct pgolens_counters *counters, const char **fault)
{
    struct pgolens_histogram site;
    uint64_t expected = 0, found = 0;
    for (size_t i = 0; i < reader->listed_count; i++)
        expected += PGOLENS_CONTEXT_SITES(entries[i].counter_count, entries[i].indirect_count);
    for (uint32_t position = 0; pgolens_next_histogram(counters, &position, &site);)
        found++;
    if (found != expected) {
        *fault = "only its contexts, which do not fit their table";
        return true;
    }
    struct pgolens_histogram *sites = pgolens_pool_array(&reader->scratch, found, sizeof site);
    reader->listed =
        pgolens_pool_array(&reader->scratch, reader->listed_count, sizeof *reader->listed);
    if (!sites || !reader->listed)
        return false;
    for (uint32_t position = 0, i = 0; i < found; i++)
        pgolens_next_histogram(counters, &position, &sites[i]);
    for (size_t i = 0; i < reader->listed_count; i++) {
        reader->listed[i] = (struct listed_function){&entries[i], sites};
        sites += PGOLENS_CONTEXT_SITES(entries[i].counter_count, entries[i].indirect_count);
    }
    qsort(reader->listed, reader->listed_count, sizeof *reader->listed, by_ident);
    return true;
}

static bool read_table(struct reader *reader, const struct pgolens_gcda_function *stored,
                       const char **fault)
{
    const struct pgolens_counters *words = &stored->counters[PGOLENS_COUNTER_IOR];
    struct pgolens_bytes bytes = {0};
    for (uint32_t i = 0; words->values && i < words->count; i++)
        pgolens_bytes_u64(&bytes, (uint64_t)words->values[i]);
    const void *table =
        bytes.failed ? NULL : pgolens_pool_copy(reader->pool, bytes.data, bytes.size);
    size_t size = table ? bytes.size : 0;
    pgolens_bytes_free(&bytes);
    struct pgolens_cursor in = pgolens_cursor_over(table, size);
    const struct pgolens_context_entry *entries = pgolens_context_table_decode(
        &in, stored->line_checksum, reader->pool, &reader->listed_count);
    if (!table || !entries)
        return false;
    if (in.failed || (uint32_t)pgolens_hash(0, table, size - in.left) != stored->cfg_checksum) {
        *fault = "only its contexts, whose table is damaged";
        return true;
    }
    return list_functions(reader, entries, &stored->counters[PGOLENS_COUNTER_TOPN], fault);
}

/* Leaves COUNTS without arcs if the counters do not fit the map. */
static bool solve(struct reader *reader, const struct pgolens_map_function *map,
                  const struct pgolens_gcda_function *counters,
                  struct pgolens_context_counts *counts)
{
    if (!pgolens_flow_solve(map, counters, &reader->flow))
        return false;
    if (!reader->flow.map)
        return true;
    counts->arcs =
        pgolens_pool_copy(reader->pool, reader->flow.arcs, map->arc_count * sizeof *counts->arcs);
    return counts->arcs;
}

/* Gathers the pairs of SITE whose value has ID in its high bits, as GCC's own have 0. */
static bool gather_targets(struct reader *reader, const struct pgolens_histogram *site,
                           uint32_t call, uint32_t id, struct pgolens_context_counts *counts)
{
    for (const int64_t *pair = site->pairs; pair < site->pairs + 2 * (size_t)site->pair_count;
         pair += 2) {
        struct pgolens_context_target target = {call, (uint32_t)pair[0], (uint64_t)pair[1]};
        if (PGOLENS_CONTEXT_ID(pair[0]) == id && pair[1] > 0 &&
            !PGOLENS_PUSH(reader->pool, counts->targets, counts->target_count, target))
            return false;
    }
    return true;
}

/* Sorts them.  An empty list gets an address too, since its readers compute with it. */
static bool finish_targets(struct reader *reader, struct pgolens_context_counts *counts)
{
    pgolens_counts_sort_targets(counts);
    if (!counts->targets)
        counts->targets = pgolens_pool_array(reader->pool, 0, sizeof *counts->targets);
    return counts->targets;
}

static bool read_merged(struct reader *reader, const struct pgolens_gcda_function *stored,
                        struct pgolens_recorded_function *function)
{
    const struct pgolens_counters *calls = &stored->counters[PGOLENS_COUNTER_INDIRECT_CALL];
    struct pgolens_histogram site;
    for (uint32_t position = 0, call = 0; pgolens_next_histogram(calls, &position, &site); call++)
        if (!gather_targets(reader, &site, call, 0, &function->merged))
            return false;
    return finish_targets(reader, &function->merged) &&
           solve(reader, &function->map, stored, &function->merged);
}

/* The only pair of SITE for the context ID.  Two contexts with one id cannot be told apart. */
static const int64_t *pair_of(const struct pgolens_histogram *site, uint32_t id)
{
    const int64_t *found = NULL;
    for (size_t i = 0; i < site->pair_count; i++)
        if (PGOLENS_CONTEXT_ID(site->pairs[2 * i]) == id) {
            if (found)
                return NULL;
            found = &site->pairs[2 * i];
        }
    return found;
}

static bool read_context(struct reader *reader, const struct listed_function *listed, uint32_t id,
                         const struct pgolens_map_function *map,
                         struct pgolens_recorded_context *context)
{
    const struct pgolens_histogram *site = listed->sites;
    struct pgolens_context_path *path = &context->path;
    for (const int64_t *pair = NULL;
         path->depth < PGOLENS_CONTEXT_DEPTH && (pair = pair_of(&site[path->depth], id));)
        path->frames[path->depth++] = PGOLENS_CONTEXT_DETAIL(pair[0]);
    site += PGOLENS_CONTEXT_DEPTH;

    struct pgolens_gcda_function counters = {0};
    struct pgolens_counters *arcs = &counters.counters[PGOLENS_COUNTER_ARCS];
    arcs->count = listed->entry->counter_count;
    arcs->values = pgolens_pool_array(&reader->scratch, arcs->count, sizeof *arcs->values);
    if (!arcs->values)
        return false;
    for (uint32_t i = 0; i < arcs->count; i++) {
        const int64_t *pair = pair_of(site++, id);
        arcs->values[i] = pair ? pair[1] : 0;
    }

    for (uint32_t call = 0; call < listed->entry->indirect_count; call++)
        for (size_t i = 0; i < PGOLENS_CONTEXT_TARGET_SITES; i++)
            if (!gather_targets(reader, site++, call, id, &context->counts))
                return false;
    return finish_targets(reader, &context->counts) &&
           solve(reader, map, &counters, &context->counts);
}

static bool keep_map(void **pool, const struct pgolens_map_function *map,
                     struct pgolens_map_function *kept)
{
    *kept = (struct pgolens_map_function){
        .name = pgolens_pool_string(pool, map->name),
        .size = map->size,
        .block_count = map->block_count,
        .arc_count = map->arc_count,
        .blocks = pgolens_pool_copy(pool, map->blocks, map->block_count * sizeof *map->blocks),
        .arcs = pgolens_pool_copy(pool, map->arcs, map->arc_count * sizeof *map->arcs)};
    return kept->name && kept->blocks && kept->arcs;
}

static bool read_function(struct reader *reader, const struct pgolens_gcda_function *stored,
                          struct pgolens_context_record *record)
{
    struct pgolens_context_entry wanted = {.ident = stored->ident};
    const struct listed_function *listed =
        bsearch(&(struct listed_function){.entry = &wanted}, reader->listed, reader->listed_count,
                sizeof *listed, by_ident);
    const struct pgolens_map_function *map = pgolens_unit_describe(reader->unit, stored);
    if (!listed || listed->entry->cfg_checksum != stored->cfg_checksum || !map ||
        map->block_count == 0)
        return true;
    const struct pgolens_histogram *nearest_frames = listed->sites;
    struct pgolens_recorded_function *function = &record->functions[record->function_count];
    *function = (struct pgolens_recorded_function){
        .unit = reader->unit->key,
        .key = pgolens_context_key(listed->entry),
        .entry = *listed->entry,
        .context_count = nearest_frames->pair_count,
        .contexts = pgolens_pool_array(reader->pool, nearest_frames->pair_count,
                                       sizeof *function->contexts)};
    if (!function->contexts || !keep_map(reader->pool, map, &function->map) ||
        !read_merged(reader, stored, function))
        return false;
    for (size_t i = 0; i < function->context_count; i++)
        if (!read_context(reader, listed, PGOLENS_CONTEXT_ID(nearest_frames->pairs[2 * i]), map,
                          &function->contexts[i]))
            return false;
    record->function_count += function->merged.arcs != NULL;
    return true;
}

static bool read_functions(struct reader *reader, struct pgolens_context_record *record)
{
    const struct pgolens_gcda *gcda = &reader->unit->gcda;
    size_t ran = 0;
    for (size_t i = 0; i < gcda->function_count; i++)
        ran += gcda->functions[i].counters[PGOLENS_COUNTER_ARCS].values != NULL;
    record->functions = pgolens_pool_array(reader->pool, ran, sizeof *record->functions);
    for (size_t i = 0; record->functions && i < gcda->function_count; i++)
        if (gcda->functions[i].counters[PGOLENS_COUNTER_ARCS].values &&
            !read_function(reader, &gcda->functions[i], record))
            return false;
    return record->functions;
}

bool pgolens_context_record_read(const struct pgolens_unit *unit, void **pool,
                                 struct pgolens_context_record *record)
{
    const struct pgolens_gcda_function *stored = NULL;
    for (size_t i = 0; i < unit->gcda.function_count; i++)
        if (unit->gcda.functions[i].ident == PGOLENS_CONTEXT_RECORD_IDENT)
            stored = &unit->gcda.functions[i];
    *record = (struct pgolens_context_record){0};
    if (!stored)
        return true;
    if (!pgolens_context_version_is_known(stored->line_checksum))
        record->fault = "only its contexts, which are from another version of pgolens";
    else if (!unit->has_map)
        record->fault = "only its contexts, which have lost their unit map";
    if (record->fault)
        return true;

    struct reader reader = {.unit = unit, .pool = pool};
    bool read = read_table(&reader, stored, &record->fault) &&
                (record->fault || read_functions(&reader, record));
    pgolens_flow_free(&reader.flow);
    pgolens_pool_free(&reader.scratch);
    return read;
}
