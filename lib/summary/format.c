#include "lib/summary/format.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/hash.h"
#include "lib/support/whole_file.h"

static const char magic[] = "pgolens summary\n";
enum { MAGIC_SIZE = sizeof magic - 1, VERSION = 1 };

static const uint8_t row_sizes[PGOLENS_TABLES] = {
    [PGOLENS_TABLE_UNITS] = 12,       [PGOLENS_TABLE_COHORTS] = 20,  [PGOLENS_TABLE_LINKS] = 4,
    [PGOLENS_TABLE_CURVES] = 8,       [PGOLENS_TABLE_POINTS] = 20,   [PGOLENS_TABLE_CALLS] = 8,
    [PGOLENS_TABLE_DEFINITIONS] = 28, [PGOLENS_TABLE_OMISSIONS] = 8, [PGOLENS_TABLE_CONTEXTS] = 1,
    [PGOLENS_TABLE_STRINGS] = 1};

uint32_t pgolens_summary_rows(const struct pgolens_summary *summary, enum pgolens_table table)
{
    return (uint32_t)(summary->tables[table].left / row_sizes[table]);
}

struct pgolens_cursor pgolens_summary_row(const struct pgolens_summary *summary,
                                          enum pgolens_table table, uint64_t row)
{
    struct pgolens_cursor cursor = summary->tables[table];
    pgolens_cursor_part(&cursor, row * row_sizes[table]);
    return cursor;
}

const char *pgolens_summary_text(const struct pgolens_summary *summary, uint32_t offset)
{
    struct pgolens_cursor cursor = pgolens_summary_row(summary, PGOLENS_TABLE_STRINGS, offset);
    return pgolens_cursor_string(&cursor);
}

struct pgolens_summary *pgolens_summary_assemble(const struct pgolens_bytes tables[PGOLENS_TABLES],
                                                 unsigned gcc_major, struct pgolens_error *error)
{
    struct pgolens_bytes file = {0};
    pgolens_bytes_add(&file, magic, MAGIC_SIZE);
    pgolens_bytes_u32(&file, VERSION);
    pgolens_bytes_u32(&file, gcc_major);
    for (size_t i = 0; i < PGOLENS_TABLES; i++) {
        pgolens_bytes_u64(&file, tables[i].size);
        pgolens_bytes_add(&file, tables[i].data, tables[i].size);
        file.failed |= tables[i].failed;
    }
    pgolens_bytes_u64(&file, pgolens_hash(0, file.data, file.size));
    if (!file.failed)
        return pgolens_summary_open(&file, error);
    pgolens_bytes_free(&file);
    pgolens_out_of_memory(error);
    return NULL;
}

static bool list_omissions(struct pgolens_summary *summary, struct pgolens_error *error)
{
    struct pgolens_cursor rows = summary->tables[PGOLENS_TABLE_OMISSIONS];
    summary->omission_count = pgolens_summary_rows(summary, PGOLENS_TABLE_OMISSIONS);
    summary->omissions = calloc(summary->omission_count + 1, sizeof *summary->omissions);
    if (!summary->omissions)
        return pgolens_out_of_memory(error);
    for (size_t i = 0; i < summary->omission_count; i++) {
        summary->omissions[i].path = pgolens_summary_text(summary, pgolens_cursor_u32(&rows));
        summary->omissions[i].cause = pgolens_summary_text(summary, pgolens_cursor_u32(&rows));
    }
    return true;
}

static bool parse(struct pgolens_summary *summary, struct pgolens_error *error)
{
    struct pgolens_cursor in = pgolens_cursor_over(summary->file.data, summary->file.size);
    struct pgolens_cursor start = pgolens_cursor_part(&in, MAGIC_SIZE);
    if (start.failed || memcmp(start.next, magic, MAGIC_SIZE) != 0)
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a file from `pgolens summary -o`");
    uint32_t version = pgolens_cursor_u32(&in);
    if (version != VERSION && !in.failed)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                            "the summary has format version %u, not %d: make it again", version,
                            VERSION);
    summary->gcc_major = pgolens_cursor_u32(&in);
    for (size_t i = 0; i < PGOLENS_TABLES; i++)
        summary->tables[i] = pgolens_cursor_part(&in, pgolens_cursor_u64(&in));
    size_t summed = summary->file.size - in.left;
    uint64_t checksum = pgolens_cursor_u64(&in);
    if (in.failed)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the summary is truncated");
    if (in.left > 0 || checksum != pgolens_hash(0, summary->file.data, summed))
        return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "the summary's checksum is wrong");
    return list_omissions(summary, error);
}

struct pgolens_summary *pgolens_summary_open(struct pgolens_bytes *file,
                                             struct pgolens_error *error)
{
    struct pgolens_summary *summary = calloc(1, sizeof *summary);
    if (!summary) {
        pgolens_bytes_free(file);
        pgolens_out_of_memory(error);
        return NULL;
    }
    summary->file = *file;
    *file = (struct pgolens_bytes){0};
    if (parse(summary, error))
        return summary;
    pgolens_summary_free(summary);
    return NULL;
}

struct pgolens_summary *pgolens_summary_read(const char *path, struct pgolens_error *error)
{
    struct pgolens_bytes file;
    return pgolens_load(path, &file, error) ? pgolens_summary_open(&file, error) : NULL;
}

bool pgolens_summary_write(const struct pgolens_summary *summary, const char *path,
                           struct pgolens_error *error)
{
    return pgolens_store_output(path, &summary->file, error);
}

void pgolens_summary_free(struct pgolens_summary *summary)
{
    if (!summary)
        return;
    pgolens_bytes_free(&summary->file);
    free(summary->root);
    free(summary->omissions);
    free(summary);
}
