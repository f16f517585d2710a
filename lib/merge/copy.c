#include "lib/merge/copy.h"

#include <string.h>

#include "lib/merge/records.h"
#include "lib/profiles/map_details.h"
#include "lib/profiles/weight.h"
#include "lib/support/hash.h"
#include "lib/support/number_set.h"
#include "lib/support/pool.h"

static void mix(uint64_t *hash, uint32_t high, uint32_t low)
{
    *hash = pgolens_hash_number(*hash, (uint64_t)high << 32 | low);
}

static void hash_function(const struct pgolens_unit_map *map,
                          const struct pgolens_map_function *function, uint32_t name,
                          struct pgolens_likeness *likeness)
{
    const struct pgolens_function_details *details = pgolens_details_of(map, function);
    mix(&likeness->flow, name, function->cfg_checksum);
    for (uint32_t i = 0; i < function->arc_count; i++)
        mix(&likeness->flow, function->arcs[i].source,
            function->arcs[i].destination << 1 | function->arcs[i].counted);
    mix(&likeness->bodies, function->call_count, details ? details->body : 0);
    for (uint32_t i = 0; details && i < details->value_count; i++)
        mix(&likeness->bodies, details->values[i].block, details->values[i].kind);
    for (uint32_t i = 0; i < function->probe_count; i++)
        mix(&likeness->probes, name, function->probes[i].block << 1 | function->probes[i].kind);
}

static bool survey_map(const struct pgolens_unit *unit, void **pool, struct pgolens_copy *copy)
{
    const struct pgolens_unit_map *map = &unit->map;
    const struct pgolens_map_details *details = pgolens_unit_details(map);
    copy->has_details = details;
    copy->flags = details ? pgolens_pool_string(pool, details->flags) : "";
    copy->output_depth = details ? details->output_depth : 0;
    copy->map_checksum = copy->new_map_checksum = unit->record->cfg_checksum;
    copy->module_count = unit->module_count;
    copy->modules = pgolens_pool_copy(pool, unit->modules, unit->module_count * sizeof(uint64_t));
    copy->files = (const char **)pgolens_pool_array(pool, map->file_count, sizeof(char *));
    copy->symbols = pgolens_pool_array(pool, map->function_count, sizeof *copy->symbols);
    if (!copy->flags || !copy->modules || !copy->files || !copy->symbols)
        return false;
    for (; copy->file_count < map->file_count; copy->file_count++) {
        copy->files[copy->file_count] = pgolens_pool_string(pool, map->files[copy->file_count]);
        if (!copy->files[copy->file_count])
            return false;
    }
    for (; copy->symbol_count < map->function_count; copy->symbol_count++) {
        const struct pgolens_map_function *function = &map->functions[copy->symbol_count];
        uint32_t name = (uint32_t)pgolens_hash(0, function->name, strlen(function->name));
        copy->symbols[copy->symbol_count] =
            (struct pgolens_symbol){name, function->flags, function->ident, function->ident};
        copy->defines_main |= strcmp(function->name, "main") == 0;
        hash_function(map, function, name, &copy->likeness);
    }
    return true;
}

static bool survey_counters(const struct pgolens_gcda *gcda, void **pool, struct pgolens_copy *copy)
{
    copy->flags = "";
    copy->symbols = pgolens_pool_array(pool, gcda->function_count, sizeof *copy->symbols);
    for (size_t i = 0; copy->symbols && i < gcda->function_count; i++) {
        uint32_t ident = gcda->functions[i].ident;
        if (pgolens_is_real_function(&gcda->functions[i]))
            copy->symbols[copy->symbol_count++] =
                (struct pgolens_symbol){(uint32_t)i, 0, ident, ident};
    }
    return copy->symbols;
}

static bool survey_contexts(const struct pgolens_gcda *gcda, void **pool, struct pgolens_copy *copy)
{
    void *scratch = NULL;
    size_t count = 0;
    struct pgolens_context_entry *entries = pgolens_context_entries(gcda, &scratch, &count);
    for (size_t i = 0; i < count; i++) {
        entries[i].calls = NULL;
        entries[i].folds = NULL;
        mix(&copy->likeness.contexts, entries[i].cfg_checksum, entries[i].counter_count);
        mix(&copy->likeness.contexts, entries[i].indirect_count, entries[i].call_count);
    }
    copy->context_count = (uint32_t)count;
    copy->contexts = pgolens_pool_copy(pool, entries, count * sizeof *entries);
    pgolens_pool_free(&scratch);
    return copy->contexts;
}

bool pgolens_copy_survey(struct pgolens_copy *copy, void **pool, struct pgolens_error *error)
{
    struct pgolens_unit unit;
    if (!pgolens_unit_read(copy->path, &unit, error))
        return false;
    copy->version = unit.gcda.version;
    copy->has_map = unit.has_map;
    for (size_t i = 0; i < unit.gcda.function_count; i++)
        if (pgolens_is_real_function(&unit.gcda.functions[i]))
            mix(&copy->likeness.counters, 0, unit.gcda.functions[i].cfg_checksum);
    bool whole =
        (unit.has_map ? survey_map(&unit, pool, copy) : survey_counters(&unit.gcda, pool, copy)) &&
        survey_contexts(&unit.gcda, pool, copy);
    pgolens_unit_free(&unit);
    return whole || pgolens_out_of_memory(error);
}

bool pgolens_copy_imitate(struct pgolens_copy *copy, const struct pgolens_copy *model)
{
    struct pgolens_set names = {0};
    /* A position says which function it is only if nothing else has changed. */
    if (copy->has_map != model->has_map ||
        (!copy->has_map && copy->likeness.counters != model->likeness.counters))
        return true;
    for (uint32_t i = 0; i < model->symbol_count; i++)
        pgolens_set_relate(&names, model->symbols[i].name, model->symbols[i].new_ident);
    bool whole = pgolens_set_seal(&names);
    for (uint32_t i = 0; whole && i < copy->symbol_count; i++) {
        struct pgolens_symbol *symbol = &copy->symbols[i];
        struct pgolens_related namesakes = pgolens_set_related(&names, symbol->name);
        if (i < model->symbol_count && model->symbols[i].name == symbol->name)
            symbol->new_ident = model->symbols[i].new_ident;
        else if (namesakes.count == 1)
            symbol->new_ident = (uint32_t)namesakes.items[0];
    }
    if (copy->likeness.flow == model->likeness.flow)
        copy->new_map_checksum = model->new_map_checksum;
    pgolens_set_free(&names);
    return whole;
}
