#include "lib/merge/records.h"

#include <endian.h>
#include <string.h>

#include "lib/contexts/layout.h"
#include "lib/support/hash.h"
#include "lib/support/pool.h"

struct pgolens_gcda_function *pgolens_record_of(const struct pgolens_gcda *gcda, uint32_t ident)
{
    for (size_t i = gcda->function_count; i-- > 0;)
        if (gcda->functions[i].ident == ident)
            return &gcda->functions[i];
    return NULL;
}

bool pgolens_record_set_table(struct pgolens_gcda_function *record,
                              const struct pgolens_bytes *table, void **pool)
{
    uint32_t count = (uint32_t)((table->size + sizeof(int64_t) - 1) / sizeof(int64_t));
    int64_t *words = table->failed ? NULL : pgolens_pool_array(pool, count, sizeof *words);
    if (!words)
        return false;
    memcpy(words, table->data, table->size);
    for (uint32_t i = 0; i < count; i++)
        words[i] = (int64_t)le64toh((uint64_t)words[i]);
    record->counters[PGOLENS_COUNTER_IOR] = (struct pgolens_counters){true, count, words};
    record->cfg_checksum = (uint32_t)pgolens_hash(0, table->data, table->size);
    return true;
}

struct pgolens_context_entry *pgolens_context_entries(const struct pgolens_gcda *gcda, void **pool,
                                                      size_t *count)
{
    const struct pgolens_gcda_function *record =
        pgolens_record_of(gcda, PGOLENS_CONTEXT_RECORD_IDENT);
    const struct pgolens_counters *words = record ? &record->counters[PGOLENS_COUNTER_IOR] : NULL;
    *count = 0;
    if (!words || !words->values || !pgolens_context_version_is_known(record->line_checksum))
        return NULL;
    uint64_t *table = pgolens_pool_array(pool, words->count, sizeof *table);
    for (uint32_t i = 0; table && i < words->count; i++)
        table[i] = htole64((uint64_t)words->values[i]);
    size_t size = table ? words->count * sizeof *table : 0;
    struct pgolens_cursor in = pgolens_cursor_over(table, size);
    struct pgolens_context_entry *entries =
        pgolens_context_table_decode(&in, record->line_checksum, pool, count);
    if (!entries || in.failed ||
        (uint32_t)pgolens_hash(0, table, size - in.left) != record->cfg_checksum)
        *count = 0;
    return entries;
}
