#include "lib/pack/compact.h"

#include "lib/profiles/gcda_version.h"
#include "lib/profiles/weight.h"
#include "lib/support/pool.h"

/* More zeros than this do not fit the length of one of GCC's records. */
enum { MOST_COUNTERS = INT32_MAX / 8 };

/* Our records' tables are bytes, which varints would only lengthen. */
static bool is_table(const struct pgolens_gcda_function *function, unsigned kind)
{
    return kind == PGOLENS_COUNTER_IOR && !pgolens_is_real_function(function);
}

static bool has_values(const struct pgolens_counters *counters)
{
    for (uint32_t i = 0; counters->values && i < counters->count; i++)
        if (counters->values[i] != 0)
            return true;
    return false;
}

static void compact_function(const struct pgolens_gcda_function *function,
                             struct pgolens_bytes *out)
{
    uint32_t kinds = 0;
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++)
        kinds |= (uint32_t)(function->counters[kind].count > 0) << kind;
    pgolens_bytes_u32(out, function->ident);
    pgolens_bytes_u32(out, function->cfg_checksum);
    pgolens_bytes_varint(out, function->line_checksum);
    pgolens_bytes_varint(out, kinds);
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        const struct pgolens_counters *counters = &function->counters[kind];
        bool stored = has_values(counters);
        if (counters->count > 0)
            pgolens_bytes_varint(out, (uint64_t)counters->count << 1 | stored);
        for (uint32_t i = 0; stored && i < counters->count; i++)
            (is_table(function, kind) ? pgolens_bytes_u64
                                      : pgolens_bytes_varint)(out, (uint64_t)counters->values[i]);
    }
}

void pgolens_compact(const struct pgolens_gcda *gcda, struct pgolens_bytes *out)
{
    size_t count = 0;
    for (size_t i = 0; i < gcda->function_count; i++)
        count += gcda->functions[i].ident != 0;
    pgolens_bytes_varint(out, gcda->runs);
    pgolens_bytes_varint(out, gcda->sum_max);
    pgolens_bytes_varint(out, count);
    for (size_t i = 0; i < gcda->function_count; i++)
        if (gcda->functions[i].ident != 0)
            compact_function(&gcda->functions[i], out);
}

static bool expand_function(struct pgolens_cursor *in, void **pool,
                            struct pgolens_gcda_function *function)
{
    function->ident = pgolens_cursor_u32(in);
    function->cfg_checksum = pgolens_cursor_u32(in);
    function->line_checksum = pgolens_cursor_varint32(in);
    uint32_t kinds = pgolens_cursor_index(in, 1U << PGOLENS_COUNTER_KINDS);
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        struct pgolens_counters *counters = &function->counters[kind];
        uint32_t head = kinds >> kind & 1 ? pgolens_cursor_index(in, 2 * (size_t)MOST_COUNTERS) : 0;
        *counters = (struct pgolens_counters){head > 1, head >> 1, NULL};
        if (head & 1 && counters->count > in->left)
            pgolens_cursor_fail(in);
        if (!(head & 1) || in->failed)
            continue;
        counters->values = pgolens_pool_array(pool, counters->count, sizeof *counters->values);
        if (!counters->values)
            return false;
        for (uint32_t i = 0; i < counters->count; i++)
            counters->values[i] = (int64_t)(is_table(function, kind) ? pgolens_cursor_u64(in)
                                                                     : pgolens_cursor_varint(in));
    }
    return true;
}

void pgolens_expand(struct pgolens_cursor *in, uint32_t version, struct pgolens_bytes *out)
{
    enum { LEAST_FUNCTION_SIZE = 10 };
    struct pgolens_gcda gcda = {.gcc_major = pgolens_gcc_major(version), .version = version};
    gcda.runs = pgolens_cursor_varint32(in);
    gcda.sum_max = pgolens_cursor_varint32(in);
    gcda.function_count = pgolens_cursor_length(in, LEAST_FUNCTION_SIZE);
    gcda.functions = pgolens_pool_array(&gcda.storage, gcda.function_count, sizeof *gcda.functions);
    bool whole = gcda.functions;
    for (size_t i = 0; whole && !in->failed && i < gcda.function_count; i++)
        whole = expand_function(in, &gcda.storage, &gcda.functions[i]);
    if (whole && !in->failed)
        pgolens_gcda_encode(&gcda, out);
    out->failed |= !whole;
    pgolens_gcda_free(&gcda);
}
