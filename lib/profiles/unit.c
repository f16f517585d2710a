#include "pgolens/unit.h"

#include <stdlib.h>

#include "lib/profiles/map_details.h"
#include "lib/support/hash.h"
#include "lib/support/pool.h"

static const struct pgolens_gcda_function *find_record(const struct pgolens_gcda *gcda)
{
    for (size_t i = gcda->function_count; i-- > 0;)
        if (gcda->functions[i].ident == PGOLENS_RECORD_IDENT)
            return &gcda->functions[i];
    return NULL;
}

/* Returns false when memory runs out: that must not pass for a unit without a map. */
static bool read_map(struct pgolens_unit *unit)
{
    const struct pgolens_counters *words = &unit->record->counters[PGOLENS_COUNTER_IOR];
    uint32_t version = unit->record->line_checksum;
    if (version < 1 || version > PGOLENS_MAP_VERSION || !words->values)
        return true;
    struct pgolens_bytes bytes = {0};
    for (uint32_t i = 0; i < words->count; i++)
        pgolens_bytes_u64(&bytes, (uint64_t)words->values[i]);
    struct pgolens_error error = {.cause = PGOLENS_CAUSE_SYSTEM};
    bool decoded = !bytes.failed && pgolens_map_decode(bytes.data, bytes.size, &unit->map, &error);
    if (decoded) {
        unit->key = pgolens_hash(0, bytes.data, unit->map.encoded_size);
        unit->has_map = (uint32_t)unit->key == unit->record->cfg_checksum;
        if (!unit->has_map)
            pgolens_map_free(&unit->map);
    }
    pgolens_bytes_free(&bytes);
    return decoded || error.cause != PGOLENS_CAUSE_SYSTEM;
}

static void find_probe_counters(struct pgolens_unit *unit)
{
    const struct pgolens_counters *counters = &unit->record->counters[PGOLENS_COUNTER_INTERVAL];
    uint64_t probe_count = 0;
    for (uint32_t i = 0; i < unit->map.function_count; i++)
        probe_count += unit->map.functions[i].probe_count;
    if (counters->count == probe_count * PGOLENS_PROBE_COUNTERS)
        unit->probe_counters = counters->values;
}

/* Lists the record's modules, in rising order. */
static void read_modules(struct pgolens_unit *unit)
{
    struct pgolens_histogram site;
    uint32_t position = 0;
    if (!pgolens_next_histogram(&unit->record->counters[PGOLENS_COUNTER_TOPN], &position, &site))
        return;
    __int128 writers = 0, heirs = 0;
    for (size_t i = 0; i < site.pair_count && i < PGOLENS_HISTOGRAM_PAIRS; i++) {
        uint64_t value = (uint64_t)site.pairs[2 * i];
        if (value == PGOLENS_INHERITED_COUNTS) {
            heirs += site.pairs[2 * i + 1];
            continue;
        }
        writers += site.pairs[2 * i + 1];
        uint32_t place = unit->module_count++;
        for (; place > 0 && unit->modules[place - 1] > value; place--)
            unit->modules[place] = unit->modules[place - 1];
        unit->modules[place] = value;
    }
    /* A daemon's parent leaves without writing, so there the child's counts are the only ones. */
    unit->counted_twice = heirs > 0 && writers > heirs;
}

/* One source compiled twice, for two programs, can give equal maps: its modules tell them apart. */
static uint64_t key_of(const struct pgolens_unit *unit)
{
    uint64_t key = unit->has_map ? unit->key : unit->gcda.checksum;
    for (size_t i = 0; !unit->has_map && i < unit->gcda.function_count; i++) {
        const struct pgolens_gcda_function *function = &unit->gcda.functions[i];
        key = pgolens_hash_number(key, (uint64_t)function->ident << 32 | function->cfg_checksum);
        key = pgolens_hash_number(key, function->line_checksum);
    }
    for (uint32_t i = 0; i < unit->module_count; i++) {
        uint32_t module = PGOLENS_MODULE_ID(unit->modules[i]);
        if (i == 0 || module != PGOLENS_MODULE_ID(unit->modules[i - 1]))
            key = pgolens_hash_number(key, module);
    }
    return key ? key : 1; /* 0 stands for the whole tree */
}

static int by_ident(const void *left, const void *right)
{
    const struct pgolens_map_function *a = *(const struct pgolens_map_function *const *)left;
    const struct pgolens_map_function *b = *(const struct pgolens_map_function *const *)right;
    if (a->ident != b->ident)
        return a->ident < b->ident ? -1 : 1;
    return (a > b) - (a < b);
}

static bool index_functions(struct pgolens_unit *unit)
{
    uint32_t count = unit->map.function_count;
    unit->by_ident = (const struct pgolens_map_function **)pgolens_pool_array(
        pgolens_map_pool(&unit->map), count, sizeof(void *));
    if (!unit->by_ident)
        return false;
    for (uint32_t i = 0; i < count; i++)
        unit->by_ident[i] = &unit->map.functions[i];
    qsort((void *)unit->by_ident, count, sizeof(void *), by_ident);
    return true;
}

const struct pgolens_map_function *
pgolens_unit_describe(const struct pgolens_unit *unit, const struct pgolens_gcda_function *function)
{
    uint32_t low = 0, high = unit->map.function_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (unit->by_ident[middle]->ident < function->ident)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < unit->map.function_count && unit->by_ident[low]->ident == function->ident; low++)
        if (unit->by_ident[low]->cfg_checksum == function->cfg_checksum)
            return unit->by_ident[low];
    return NULL;
}

static bool read_record(struct pgolens_unit *unit, struct pgolens_error *error)
{
    unit->record = find_record(&unit->gcda);
    if (unit->record && (!read_map(unit) || (unit->has_map && !index_functions(unit)))) {
        pgolens_unit_free(unit);
        return pgolens_out_of_memory(error);
    }
    if (unit->record && unit->has_map) {
        find_probe_counters(unit);
        read_modules(unit);
    }
    unit->key = key_of(unit);
    return true;
}

bool pgolens_unit_read(const char *path, struct pgolens_unit *unit, struct pgolens_error *error)
{
    *unit = (struct pgolens_unit){0};
    return pgolens_gcda_read(path, &unit->gcda, error) && read_record(unit, error);
}

bool pgolens_unit_parse(const unsigned char *bytes, size_t size, struct pgolens_unit *unit,
                        struct pgolens_error *error)
{
    *unit = (struct pgolens_unit){0};
    return pgolens_gcda_parse(bytes, size, &unit->gcda, error) && read_record(unit, error);
}

void pgolens_unit_free(struct pgolens_unit *unit)
{
    pgolens_gcda_free(&unit->gcda);
    pgolens_map_free(&unit->map);
    *unit = (struct pgolens_unit){0};
}
