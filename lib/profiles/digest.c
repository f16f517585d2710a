#include "lib/profiles/digest.h"

#include <string.h>

#include "lib/profiles/map_details.h"
#include "lib/support/number_set.h"
#include "lib/support/pool.h"
#include "lib/support/tree.h"

static void list_callees(const struct pgolens_gcda_function *function, struct pgolens_set *callees)
{
    const struct pgolens_counters *calls = &function->counters[PGOLENS_COUNTER_INDIRECT_CALL];
    struct pgolens_histogram site;
    for (uint32_t position = 0; pgolens_next_histogram(calls, &position, &site);)
        for (size_t i = 0; i < site.pair_count; i++)
            if (site.pairs[2 * i] > 0 && site.pairs[2 * i] <= UINT32_MAX)
                pgolens_set_add(callees, (uint64_t)site.pairs[2 * i]);
}

/* Adds the activity of FUNCTION, whose bins are those from byte FIRST on. */
static void add_activity(const struct pgolens_gcda_function *function,
                         const struct pgolens_flow *flow, const struct pgolens_bytes *bins,
                         size_t first, const char *name, const char *file, bool has_musttail,
                         struct pgolens_bytes *activities)
{
    if (bins->size == first)
        return;
    const struct pgolens_bin *items = bins->data;
    struct pgolens_activity activity = pgolens_activity_of(
        function, flow, items + first / sizeof *items, (bins->size - first) / sizeof *items);
    activity.name = name;
    activity.file = file;
    activity.has_musttail = has_musttail;
    pgolens_bytes_add(activities, &activity, sizeof activity);
}

/* Copies a file name of the map into POOL, once.  COPIES has a place for each. */
static const char *kept_file(const struct pgolens_unit_map *map, uint32_t file, void **pool,
                             const char **copies)
{
    if (!copies[file])
        copies[file] = pgolens_pool_string(pool, map->files[file]);
    return copies[file];
}

static bool digest_counts(const struct pgolens_unit *unit, enum pgolens_weight weight, void **pool,
                          struct pgolens_definition *definitions, struct pgolens_digest *digest)
{
    struct pgolens_flow flow = {0};
    struct pgolens_bytes bins = {0}, activities = {0};
    struct pgolens_set callees = {0};
    for (size_t i = 0; i < unit->gcda.function_count; i++) {
        const struct pgolens_gcda_function *function = &unit->gcda.functions[i];
        if (!pgolens_is_real_function(function))
            continue;
        const struct pgolens_map_function *map = pgolens_unit_describe(unit, function);
        struct pgolens_definition *defined = map ? &definitions[map - unit->map.functions] : NULL;
        if (defined)
            defined->emitted = true;
        if (!function->counters[PGOLENS_COUNTER_ARCS].values)
            continue;
        bins.failed |= !pgolens_flow_solve(map, function, &flow);
        size_t first = bins.size;
        pgolens_weigh(function, &flow, weight, &bins);
        const struct pgolens_function_details *details =
            map ? pgolens_details_of(&unit->map, map) : NULL;
        if (defined)
            defined->ran = bins.size > first;
        add_activity(function, &flow, &bins, first, defined ? defined->name : "",
                     defined ? defined->file : "", details && details->has_musttail, &activities);
        list_callees(function, &callees);
    }
    pgolens_bins_compact(&bins);
    bool whole = pgolens_set_seal(&callees) && !bins.failed && !activities.failed;
    digest->bin_count = (uint32_t)(bins.size / sizeof *digest->bins);
    digest->bins = pgolens_pool_copy(pool, bins.data, bins.size);
    digest->callee_count = (uint32_t)callees.count;
    digest->callees = pgolens_pool_copy(pool, callees.items, callees.bytes.size);
    digest->activity_count = (uint32_t)(activities.size / sizeof *digest->activities);
    digest->activities = pgolens_pool_copy(pool, activities.data, activities.size);
    pgolens_bytes_free(&activities);
    pgolens_flow_free(&flow);
    pgolens_bytes_free(&bins);
    pgolens_set_free(&callees);
    return whole && digest->bins && digest->callees && digest->activities;
}

bool pgolens_digest_unit(const struct pgolens_unit *unit, enum pgolens_weight weight, void **pool,
                         struct pgolens_digest *digest)
{
    struct pgolens_definition *definitions =
        pgolens_pool_array(pool, unit->map.function_count, sizeof *definitions);
    const char **files =
        (const char **)pgolens_pool_array(pool, unit->map.file_count, sizeof *files);
    *digest = (struct pgolens_digest){
        .key = unit->key,
        .gcc_major = unit->gcda.gcc_major,
        .version = unit->gcda.version,
        .source = pgolens_pool_string(pool, unit->map.file_count ? unit->map.files[0] : ""),
        .counted_twice = unit->counted_twice,
        .runs = unit->gcda.runs,
        .sum_max = unit->gcda.sum_max,
        .map_checksum = unit->has_map ? unit->record->cfg_checksum : 0,
        .module_count = unit->module_count,
        .modules = pgolens_pool_copy(pool, unit->modules, unit->module_count * sizeof(uint64_t)),
        .definition_count = unit->map.function_count,
        .definitions = definitions};
    if (!definitions || !files || !digest->modules || !digest->source)
        return false;
    for (uint32_t i = 0; i < unit->map.function_count; i++) {
        const struct pgolens_map_function *function = &unit->map.functions[i];
        definitions[i] =
            (struct pgolens_definition){.name = pgolens_pool_string(pool, function->name),
                                        .ident = function->ident,
                                        .flags = function->flags,
                                        .size = function->size,
                                        .signature = function->signature,
                                        .file = kept_file(&unit->map, function->file, pool, files),
                                        .line = function->line};
        if (!definitions[i].name || !definitions[i].file)
            return false;
        digest->defines_main |= strcmp(function->name, "main") == 0;
    }
    return digest_counts(unit, weight, pool, definitions, digest) &&
           pgolens_context_record_read(unit, pool, &digest->contexts);
}

static bool digest_gcda(const char *path, enum pgolens_weight weight, void **pool,
                        struct pgolens_digest *digest, struct pgolens_error *error)
{
    struct pgolens_unit unit;
    if (!pgolens_unit_read(path, &unit, error))
        return false;
    bool digested = pgolens_digest_unit(&unit, weight, pool, digest);
    pgolens_unit_free(&unit);
    return digested || pgolens_out_of_memory(error);
}

/* Another profile format needs a line here and nothing more. */
static const struct format {
    const char *suffix;
    bool (*digest)(const char *path, enum pgolens_weight weight, void **pool,
                   struct pgolens_digest *digest, struct pgolens_error *error);
} formats[] = {{PGOLENS_GCDA_SUFFIX, digest_gcda}};

static const struct format *format_of(const char *name)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (pgolens_has_suffix(name, formats[i].suffix))
            return &formats[i];
    return NULL;
}

bool pgolens_is_profile_name(const char *name)
{
    return format_of(name) != NULL;
}

bool pgolens_digest_read(const char *path, enum pgolens_weight weight, void **pool,
                         struct pgolens_digest *digest, struct pgolens_error *error)
{
    const struct format *format = format_of(path);
    if (!format)
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a profile");
    if (!format->digest(path, weight, pool, digest, error))
        return false;
    digest->path = path;
    return true;
}
