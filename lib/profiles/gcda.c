#include "pgolens/gcda.h"

#include <byteswap.h>

#include "lib/pack/members.h"
#include "lib/profiles/gcda_version.h"
#include "lib/support/cursor.h"
#include "lib/support/pool.h"

#define MAGIC 0x67636461U
#define TAG_FUNCTION 0x01000000U
#define TAG_COUNTERS 0x01a10000U
#define TAG_SUMMARY 0xa1000000U
enum { TAG_KIND_STEP = 0x20000, WORD = 4, COUNTER = 8, OLDEST_GCC = 11, NEWEST_GCC = 16 };

/* GCC 11 gives lengths in words, and has no checksum in its header. */
static bool is_old_layout(const struct pgolens_gcda *gcda)
{
    return gcda->gcc_major == 11;
}

static bool truncated(struct pgolens_error *error)
{
    return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the profile is truncated");
}

static bool corrupt(struct pgolens_error *error, const char *what)
{
    return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "the profile is corrupt: %s", what);
}

static bool parse_header(struct pgolens_cursor *in, struct pgolens_gcda *gcda,
                         struct pgolens_error *error)
{
    if (in->left == 0)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED,
                            "the profile is truncated: it is empty");
    uint32_t magic = pgolens_cursor_u32(in);
    if (magic == bswap_32(MAGIC))
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION, "the profile is big-endian");
    if (magic != MAGIC && !in->failed)
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a GCC profile");
    gcda->version = pgolens_cursor_u32(in);
    if (in->failed)
        return truncated(error);
    gcda->gcc_major = pgolens_gcc_major(gcda->version);
    if (gcda->gcc_major < OLDEST_GCC || gcda->gcc_major > NEWEST_GCC)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                            "the profile is from another version, GCC %u; pgolens reads %d to %d",
                            gcda->gcc_major, OLDEST_GCC, NEWEST_GCC);
    gcda->stamp = pgolens_cursor_u32(in);
    if (!is_old_layout(gcda))
        gcda->checksum = pgolens_cursor_u32(in);
    return true;
}

struct record {
    uint32_t tag;
    uint64_t size; /* in bytes, whether they are stored or not */
    bool all_zero; /* the body is left out */
    struct pgolens_cursor body;
};

/* False at the final zero word, and when the file ends before it. */
static bool next_record(struct pgolens_cursor *in, const struct pgolens_gcda *gcda,
                        struct record *record)
{
    record->tag = pgolens_cursor_u32(in);
    if (record->tag == 0)
        return false;
    int64_t length = (int32_t)pgolens_cursor_u32(in);
    record->all_zero = length < 0;
    record->size = (uint64_t)(length < 0 ? -length : length) * (is_old_layout(gcda) ? WORD : 1);
    record->body = pgolens_cursor_part(in, record->all_zero ? 0 : record->size);
    return !in->failed;
}

bool pgolens_counters_are_histograms(enum pgolens_counter_kind kind)
{
    return kind == PGOLENS_COUNTER_TOPN || kind == PGOLENS_COUNTER_INDIRECT_CALL;
}

bool pgolens_next_histogram(const struct pgolens_counters *counters, uint32_t *position,
                            struct pgolens_histogram *histogram)
{
    if (!counters->values || counters->count - *position < 2)
        return false;
    const int64_t *start = counters->values + *position;
    if (start[1] < 0 || start[1] > (counters->count - *position - 2) / 2)
        return false;
    *histogram = (struct pgolens_histogram){start[0], (uint32_t)start[1], start + 2};
    *position += 2 + 2 * histogram->pair_count;
    return true;
}

static bool histograms_fill(const struct pgolens_counters *counters)
{
    uint32_t position = 0;
    struct pgolens_histogram histogram;
    while (pgolens_next_histogram(counters, &position, &histogram))
        continue;
    return !counters->values || position == counters->count;
}

static bool parse_counters(struct record *record, struct pgolens_gcda *gcda,
                           struct pgolens_error *error)
{
    uint32_t offset = record->tag - TAG_COUNTERS, kind = offset / TAG_KIND_STEP;
    if (offset % TAG_KIND_STEP != 0 || kind >= PGOLENS_COUNTER_KINDS)
        return corrupt(error, "a record of unknown kind");
    if (gcda->function_count == 0)
        return corrupt(error, "counters outside any function");
    struct pgolens_counters *counters = &gcda->functions[gcda->function_count - 1].counters[kind];
    if (counters->present || record->size % COUNTER != 0)
        return corrupt(error, "a malformed counter record");
    counters->present = true;
    counters->count = (uint32_t)(record->size / COUNTER);
    if (record->all_zero || counters->count == 0)
        return true;
    counters->values = pgolens_pool_array(&gcda->storage, counters->count, COUNTER);
    if (!counters->values)
        return pgolens_out_of_memory(error);
    pgolens_cursor_i64s(&record->body, counters->values, counters->count);
    if (pgolens_counters_are_histograms(kind) && !histograms_fill(counters))
        return corrupt(error, "a histogram overruns its record");
    return true;
}

static bool parse_record(struct record *record, struct pgolens_gcda *gcda,
                         struct pgolens_error *error)
{
    struct pgolens_cursor *body = &record->body;
    if (record->tag == TAG_SUMMARY) {
        gcda->runs = pgolens_cursor_u32(body);
        gcda->sum_max = pgolens_cursor_u32(body);
    } else if (record->tag == TAG_FUNCTION) {
        struct pgolens_gcda_function *function = &gcda->functions[gcda->function_count++];
        if (record->size == 0)
            return true;
        function->ident = pgolens_cursor_u32(body);
        function->line_checksum = pgolens_cursor_u32(body);
        function->cfg_checksum = pgolens_cursor_u32(body);
    } else {
        return parse_counters(record, gcda, error);
    }
    return (!body->failed && body->left == 0) || corrupt(error, "a record of the wrong length");
}

static bool parse_records(struct pgolens_cursor *in, struct pgolens_gcda *gcda,
                          struct pgolens_error *error)
{
    struct record record;
    struct pgolens_cursor ahead = *in;
    size_t function_count = 0;
    while (next_record(&ahead, gcda, &record))
        function_count += record.tag == TAG_FUNCTION;
    if (ahead.failed)
        return truncated(error);
    /* Bytes may follow the final word: libgcov overwrites a file without shortening it. */
    gcda->functions = pgolens_pool_array(&gcda->storage, function_count, sizeof *gcda->functions);
    if (!gcda->functions)
        return pgolens_out_of_memory(error);
    while (next_record(in, gcda, &record))
        if (!parse_record(&record, gcda, error))
            return false;
    return true;
}

bool pgolens_gcda_parse(const unsigned char *bytes, size_t size, struct pgolens_gcda *gcda,
                        struct pgolens_error *error)
{
    struct pgolens_cursor in = pgolens_cursor_over(bytes, size);
    *gcda = (struct pgolens_gcda){0};
    if (parse_header(&in, gcda, error) && parse_records(&in, gcda, error))
        return true;
    pgolens_gcda_free(gcda);
    return false;
}

bool pgolens_gcda_read(const char *path, struct pgolens_gcda *gcda, struct pgolens_error *error)
{
    struct pgolens_bytes contents;
    *gcda = (struct pgolens_gcda){0};
    bool parsed = pgolens_profile_load(path, &contents, error) &&
                  pgolens_gcda_parse(contents.data, contents.size, gcda, error);
    pgolens_bytes_free(&contents);
    return parsed;
}

void pgolens_gcda_free(struct pgolens_gcda *gcda)
{
    pgolens_pool_free(&gcda->storage);
    *gcda = (struct pgolens_gcda){0};
}

static void encode_tag(struct pgolens_bytes *out, const struct pgolens_gcda *gcda, uint32_t tag,
                       int64_t size)
{
    pgolens_bytes_u32(out, tag);
    pgolens_bytes_u32(out, (uint32_t)(is_old_layout(gcda) ? size / WORD : size));
}

static void encode_function(struct pgolens_bytes *out, const struct pgolens_gcda *gcda,
                            const struct pgolens_gcda_function *function)
{
    encode_tag(out, gcda, TAG_FUNCTION, function->ident ? 3 * WORD : 0);
    if (!function->ident)
        return;
    pgolens_bytes_u32(out, function->ident);
    pgolens_bytes_u32(out, function->line_checksum);
    pgolens_bytes_u32(out, function->cfg_checksum);
    for (uint32_t kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        const struct pgolens_counters *counters = &function->counters[kind];
        int64_t size = (int64_t)counters->count * COUNTER;
        if (!counters->present)
            continue;
        encode_tag(out, gcda, TAG_COUNTERS + kind * TAG_KIND_STEP, counters->values ? size : -size);
        for (uint32_t i = 0; counters->values && i < counters->count; i++)
            pgolens_bytes_u64(out, (uint64_t)counters->values[i]);
    }
}

void pgolens_gcda_encode(const struct pgolens_gcda *gcda, struct pgolens_bytes *out)
{
    pgolens_bytes_u32(out, MAGIC);
    pgolens_bytes_u32(out, gcda->version);
    pgolens_bytes_u32(out, gcda->stamp);
    if (!is_old_layout(gcda))
        pgolens_bytes_u32(out, gcda->checksum);
    encode_tag(out, gcda, TAG_SUMMARY, (int64_t)2 * WORD);
    pgolens_bytes_u32(out, gcda->runs);
    pgolens_bytes_u32(out, gcda->sum_max);
    for (size_t i = 0; i < gcda->function_count; i++)
        encode_function(out, gcda, &gcda->functions[i]);
    pgolens_bytes_u32(out, 0);
}
