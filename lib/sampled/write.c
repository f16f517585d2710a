#include "lib/sampled/sampled.h"

#include <stdlib.h>
#include <string.h>

#include "lib/sampled/format.h"
#include "lib/support/saturate.h"

enum { WORD = 4, CALL_TARGET_HISTOGRAM = 7 };

/* GCC 16 takes a summary with exactly as many as these. */
static const pgolens_percent summary_cutoffs[] = {10000,  100000, 200000, 300000, 400000, 500000,
                                                  600000, 700000, 800000, 900000, 950000, 990000,
                                                  999000, 999900, 999990, 999999};

static void put_summary(const struct pgolens_sampled *profile, struct pgolens_bytes *out)
{
    struct pgolens_bytes curve = {0};
    uint64_t total = 0, most_entries = 0;
    for (size_t i = 0; i < profile->function_count; i++) {
        total = pgolens_add_counts(total, pgolens_sampled_total(&profile->functions[i]));
        if (profile->functions[i].entries > most_entries)
            most_entries = profile->functions[i].entries;
    }
    pgolens_sampled_trace(profile, &curve);
    struct pgolens_point largest = {0};
    if (curve.size > 0)
        largest = *(const struct pgolens_point *)curve.data;
    pgolens_bytes_u32(out, PGOLENS_SAMPLED_TAG_SUMMARY);
    pgolens_bytes_u64(out, total);
    pgolens_bytes_u64(out, largest.min_count);
    pgolens_bytes_u64(out, most_entries);
    pgolens_bytes_u64(out, pgolens_curve_at(&curve, PGOLENS_PERCENT_ALL).counts);
    pgolens_bytes_u64(out, profile->function_count);
    pgolens_bytes_u64(out, sizeof summary_cutoffs / sizeof *summary_cutoffs);
    for (size_t i = 0; i < sizeof summary_cutoffs / sizeof *summary_cutoffs; i++) {
        /* A small percentile of a few samples rounds down to none, which GCC cannot be told. */
        struct pgolens_point point = pgolens_curve_at(&curve, summary_cutoffs[i]);
        point = point.counts ? point : largest;
        pgolens_bytes_u32(out, summary_cutoffs[i]);
        pgolens_bytes_u64(out, point.min_count);
        pgolens_bytes_u64(out, point.counts);
    }
    out->failed |= curve.failed;
    pgolens_bytes_free(&curve);
}

static void put_string(const char *text, uint32_t version, struct pgolens_bytes *out)
{
    size_t size = strlen(text) + 1, unit = version == 1 ? WORD : 1;
    pgolens_bytes_u32(out, (uint32_t)((size + unit - 1) / unit));
    pgolens_bytes_string(out, text);
    pgolens_bytes_add(out, (const char[WORD]){0}, (unit - size % unit) % unit);
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Fills FILES with each source file once, sorted, and tells how many there are. */
static size_t list_files(const struct pgolens_sampled *profile, const char **files)
{
    size_t count = 0, distinct = 0;
    for (size_t i = 0; i < profile->name_count; i++)
        if (*profile->names[i].file)
            files[count++] = profile->names[i].file;
    qsort((void *)files, count, sizeof *files, by_text);
    for (size_t i = 0; i < count; i++)
        if (distinct == 0 || strcmp(files[i], files[distinct - 1]) != 0)
            files[distinct++] = files[i];
    return distinct;
}

static void put_names(const struct pgolens_sampled *profile, struct pgolens_bytes *out)
{
    const char **files = (const char **)calloc(profile->name_count + 1, sizeof *files);
    if (!files) {
        out->failed = true;
        return;
    }
    size_t file_count = list_files(profile, files);
    if (profile->version >= 3) {
        pgolens_bytes_u32(out, (uint32_t)file_count);
        for (size_t i = 0; i < file_count; i++)
            put_string(files[i], profile->version, out);
    }
    pgolens_bytes_u32(out, (uint32_t)profile->name_count);
    for (size_t i = 0; i < profile->name_count; i++) {
        const char **file =
            (const char **)bsearch((const void *)&profile->names[i].file, (void *)files, file_count,
                                   sizeof *files, by_text);
        put_string(profile->names[i].symbol, profile->version, out);
        if (profile->version >= 3)
            pgolens_bytes_u32(out, file ? (uint32_t)(file - files) : PGOLENS_SAMPLED_NO_FILE);
    }
    free((void *)files);
}

static void put_body(const struct pgolens_sampled_function *function, struct pgolens_bytes *out)
{
    pgolens_bytes_u32(out, function->name);
    pgolens_bytes_u32(out, (uint32_t)function->position_count);
    pgolens_bytes_u32(out, (uint32_t)function->inlined_count);
    for (size_t i = 0; i < function->position_count; i++) {
        const struct pgolens_sampled_position *position = &function->positions[i];
        pgolens_bytes_u32(out, position->offset);
        pgolens_bytes_u32(out, (uint32_t)position->target_count);
        pgolens_bytes_u64(out, position->count);
        for (size_t k = 0; k < position->target_count; k++) {
            pgolens_bytes_u32(out, CALL_TARGET_HISTOGRAM);
            pgolens_bytes_u64(out, position->targets[k].name);
            pgolens_bytes_u64(out, position->targets[k].count);
        }
    }
    for (size_t i = 0; i < function->inlined_count; i++) {
        pgolens_bytes_u32(out, function->inlined[i].offset);
        put_body(&function->inlined[i], out);
    }
}

static void put_functions(const struct pgolens_sampled *profile, struct pgolens_bytes *out)
{
    pgolens_bytes_u32(out, (uint32_t)profile->function_count);
    for (size_t i = 0; i < profile->function_count; i++) {
        pgolens_bytes_u64(out, profile->functions[i].entries);
        if (profile->version >= 3)
            pgolens_bytes_u64(out, profile->functions[i].first_time);
        put_body(&profile->functions[i], out);
    }
}

static void put_no_modules(const struct pgolens_sampled *profile, struct pgolens_bytes *out)
{
    (void)profile;
    pgolens_bytes_u32(out, 0);
}

static void put_part(const struct pgolens_sampled *profile, uint32_t tag,
                     void (*put)(const struct pgolens_sampled *, struct pgolens_bytes *),
                     struct pgolens_bytes *out)
{
    struct pgolens_bytes part = {0};
    put(profile, &part);
    pgolens_bytes_u32(out, tag);
    pgolens_bytes_u32(out, (uint32_t)(profile->version == 1 ? part.size / WORD : part.size));
    pgolens_bytes_add(out, part.data, part.size);
    out->failed |= part.failed;
    pgolens_bytes_free(&part);
}

void pgolens_sampled_encode(const struct pgolens_sampled *profile, struct pgolens_bytes *out)
{
    pgolens_bytes_u32(out, PGOLENS_SAMPLED_MAGIC);
    pgolens_bytes_u32(out, profile->version);
    pgolens_bytes_u32(out, 0);
    if (profile->version >= 3)
        put_summary(profile, out);
    put_part(profile, PGOLENS_SAMPLED_TAG_NAMES, put_names, out);
    put_part(profile, PGOLENS_SAMPLED_TAG_FUNCTIONS, put_functions, out);
    put_part(profile, PGOLENS_SAMPLED_TAG_MODULES, put_no_modules, out);
}
