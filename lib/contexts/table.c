#include "lib/contexts/table.h"

#include <string.h>

#include "lib/contexts/layout.h"
#include "lib/support/hash.h"
#include "lib/support/pool.h"

enum { LEAST_ENTRY_SIZE = 6, LEAST_CALL_SIZE = 3, LEAST_FOLD_SIZE = 5 };

uint32_t pgolens_context_key(const struct pgolens_context_entry *entry)
{
    uint64_t identity = (uint64_t)entry->ident << 32 | entry->cfg_checksum;
    return (uint32_t)pgolens_hash_number(pgolens_hash_number(0, identity), entry->call_count);
}

static void put_passed(const struct pgolens_passed *passed, struct pgolens_bytes *out)
{
    pgolens_bytes_varint(out, passed->may_be_constant);
    for (unsigned i = 0; i < PGOLENS_MOST_PARAMETERS; i++)
        if (passed->may_be_constant >> i & 1)
            pgolens_bytes_varint(out, passed->needs[i]);
}

static void put_folds(const struct pgolens_context_entry *entry, struct pgolens_bytes *out)
{
    pgolens_bytes_varint(out, entry->fold_count);
    for (uint32_t i = 0; i < entry->fold_count; i++) {
        const struct pgolens_fold *fold = &entry->folds[i];
        const uint32_t fields[] = {fold->block, fold->loop, fold->before_loop, fold->needs,
                                   fold->saving};
        for (size_t k = 0; k < sizeof fields / sizeof *fields; k++)
            pgolens_bytes_varint(out, fields[k]);
    }
}

/* A file name is left empty where it is that of the call before. */
void pgolens_context_table_encode(const struct pgolens_context_entry *entries, size_t count,
                                  struct pgolens_bytes *out)
{
    const char *file = "";
    pgolens_bytes_varint(out, count);
    for (const struct pgolens_context_entry *entry = entries; entry < entries + count; entry++) {
        const uint32_t head[] = {entry->ident,         entry->cfg_checksum,   entry->copyable,
                                 entry->counter_count, entry->indirect_count, entry->call_count};
        for (size_t i = 0; i < sizeof head / sizeof *head; i++)
            pgolens_bytes_varint(out, head[i]);
        for (uint32_t i = 0; i < entry->call_count; i++) {
            const struct pgolens_context_call *call = &entry->calls[i];
            pgolens_bytes_string(out, strcmp(call->place.file, file) ? call->place.file : "");
            pgolens_bytes_varint(out, call->place.line);
            pgolens_bytes_varint(out, call->flags);
            put_passed(&call->passed, out);
            file = call->place.file;
        }
        put_folds(entry, out);
    }
}

bool pgolens_context_version_is_known(uint32_t version)
{
    return version >= 1 && version <= PGOLENS_CONTEXT_VERSION;
}

static void take_passed(struct pgolens_cursor *in, struct pgolens_passed *passed)
{
    passed->may_be_constant = pgolens_cursor_index(in, 1 << PGOLENS_MOST_PARAMETERS);
    for (unsigned i = 0; i < PGOLENS_MOST_PARAMETERS; i++)
        if (passed->may_be_constant >> i & 1)
            passed->needs[i] = pgolens_cursor_index(in, 1 << PGOLENS_MOST_PARAMETERS);
}

static bool take_folds(struct pgolens_cursor *in, void **pool, struct pgolens_context_entry *entry)
{
    entry->fold_count = pgolens_cursor_length(in, LEAST_FOLD_SIZE);
    struct pgolens_fold *folds = pgolens_pool_array(pool, entry->fold_count, sizeof *folds);
    for (uint32_t i = 0; folds && i < entry->fold_count; i++) {
        folds[i].block = pgolens_cursor_varint32(in);
        folds[i].loop = pgolens_cursor_varint32(in);
        folds[i].before_loop = pgolens_cursor_varint32(in);
        folds[i].needs = pgolens_cursor_varint32(in);
        folds[i].saving = pgolens_cursor_varint32(in);
    }
    entry->folds = folds;
    return folds;
}

struct pgolens_context_entry *pgolens_context_table_decode(struct pgolens_cursor *in,
                                                           uint32_t version, void **pool,
                                                           size_t *count)
{
    const char *file = "";
    *count = pgolens_cursor_length(in, LEAST_ENTRY_SIZE);
    struct pgolens_context_entry *entries = pgolens_pool_array(pool, *count, sizeof *entries);
    for (size_t i = 0; entries && i < *count; i++) {
        struct pgolens_context_entry *entry = &entries[i];
        entry->ident = pgolens_cursor_varint32(in);
        entry->cfg_checksum = pgolens_cursor_varint32(in);
        entry->copyable = pgolens_cursor_index(in, 2);
        entry->counter_count = pgolens_cursor_varint32(in);
        entry->indirect_count = pgolens_cursor_varint32(in);
        entry->call_count = pgolens_cursor_length(in, LEAST_CALL_SIZE);
        if (entry->indirect_count > entry->call_count)
            pgolens_cursor_fail(in);
        struct pgolens_context_call *calls =
            pgolens_pool_array(pool, entry->call_count, sizeof *calls);
        if (!calls)
            return NULL;
        for (uint32_t k = 0; k < entry->call_count; k++) {
            const char *stored = pgolens_cursor_string(in);
            calls[k].place.file = file = *stored ? stored : file;
            calls[k].place.line = pgolens_cursor_varint32(in);
            calls[k].flags = pgolens_cursor_varint32(in);
            if (version > 1)
                take_passed(in, &calls[k].passed);
        }
        entry->calls = calls;
        if (version > 1 && !take_folds(in, pool, entry))
            return NULL;
    }
    return entries;
}
