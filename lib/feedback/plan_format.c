#include "lib/feedback/plan_format.h"

#include <string.h>

#include "lib/support/cursor.h"
#include "lib/support/hash.h"
#include "pgolens/summary.h"

/* A new count or argument needs no new version: a reader passes over names that it does not know,
   and keeps the default of any that is missing. */
enum { VERSION = 2 };

/* In the order that version 1 has them. */
static const struct {
    const char *name;
    size_t field;
    uint64_t missing;
} counts[] = {
    {"unit", offsetof(struct pgolens_plan, unit), 0},
    {"hot", offsetof(struct pgolens_plan, hot_count), PGOLENS_NO_COUNT},
    {"icp", offsetof(struct pgolens_plan, icp_count), PGOLENS_NO_COUNT},
    {"select", offsetof(struct pgolens_plan, select_count), PGOLENS_NO_COUNT},
    {"inline", offsetof(struct pgolens_plan, inline_count), PGOLENS_NO_COUNT},
    {"median", offsetof(struct pgolens_plan, median_count), PGOLENS_NO_COUNT},
    {"trim", offsetof(struct pgolens_plan, trim_count), 0},
    {"cold", offsetof(struct pgolens_plan, cold_below), 0},
    {"scale", offsetof(struct pgolens_plan, count_scale), 1},
};

enum { COUNTS = sizeof counts / sizeof *counts, VERSION_1_COUNTS = 9 };

static void set_count(struct pgolens_plan *plan, size_t index, uint64_t count)
{
    memcpy((char *)plan + counts[index].field, &count, sizeof count);
}

static void begin(struct pgolens_plan *plan)
{
    plan->asked = pgolens_default_settings();
    for (size_t i = 0; i < COUNTS; i++)
        set_count(plan, i, counts[i].missing);
}

static bool finish(const struct pgolens_cursor *cursor, struct pgolens_plan *plan,
                   struct pgolens_error *error)
{
    bool whole = !cursor->failed && cursor->left == 0 && plan->count_scale != 0;
    bool fits = !plan->asked.carried.failed;
    if (whole && fits)
        return true;
    pgolens_settings_free(&plan->asked);
    return fits ? pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "it is damaged")
                : pgolens_out_of_memory(error);
}

void pgolens_plan_encode(const struct pgolens_plan *plan, struct pgolens_bytes *bytes)
{
    pgolens_bytes_varint(bytes, VERSION);
    pgolens_bytes_varint(bytes, COUNTS);
    for (size_t i = 0; i < COUNTS; i++) {
        uint64_t count = 0;
        memcpy(&count, (const char *)plan + counts[i].field, sizeof count);
        pgolens_bytes_string(bytes, counts[i].name);
        pgolens_bytes_varint(bytes, count);
    }
    pgolens_bytes_add(bytes, plan->asked.carried.data, plan->asked.carried.size);
    pgolens_bytes_string(bytes, "");
    pgolens_bytes_u64(bytes, pgolens_hash(0, bytes->data, bytes->size));
}

bool pgolens_plan_decode(const void *bytes, size_t size, struct pgolens_plan *plan,
                         struct pgolens_error *error)
{
    struct pgolens_cursor cursor = pgolens_cursor_over(bytes, size);
    uint32_t version = pgolens_cursor_varint32(&cursor);
    if (version > VERSION)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION, "it has version %u, from a later pgolens",
                            version);
    begin(plan);
    for (uint32_t left = pgolens_cursor_length(&cursor, 2); left > 0; left--) {
        const char *name = pgolens_cursor_string(&cursor);
        uint64_t count = pgolens_cursor_varint(&cursor);
        for (size_t i = 0; i < COUNTS; i++)
            if (strcmp(name, counts[i].name) == 0)
                set_count(plan, i, count);
    }
    for (const char *text = pgolens_cursor_string(&cursor); *text;
         text = pgolens_cursor_string(&cursor))
        pgolens_apply_argument(&plan->asked, text);
    uint64_t checksum = pgolens_hash(0, bytes, size - cursor.left);
    if (pgolens_cursor_u64(&cursor) != checksum)
        pgolens_cursor_fail(&cursor);
    return finish(&cursor, plan, error);
}

static unsigned take_byte(struct pgolens_cursor *cursor, unsigned most)
{
    return pgolens_cursor_index(cursor, most + 1);
}

/* The plugin's structure as it lay in memory: counts, then numbers, then one byte for each choice. */
bool pgolens_plan_decode_version_1(const void *bytes, size_t size, struct pgolens_plan *plan,
                                   struct pgolens_error *error)
{
    struct pgolens_cursor cursor = pgolens_cursor_over(bytes, size);
    struct pgolens_settings *asked = &plan->asked;
    uint32_t *numbers[] = {&asked->hot,           &asked->cold,          &asked->icp_cutoff,
                           &asked->select_cutoff, &asked->inline_cutoff, &asked->trim_cutoff,
                           &asked->mispredict,    &asked->icp_targets};
    bool *switches[] = {&asked->force_calls,
                        &asked->assume_mispredict,
                        &asked->latency_model,
                        &asked->promote_calls,
                        &asked->cross_unit,
                        &asked->select,
                        &asked->lift_inline_limits,
                        &asked->join,
                        &asked->layout,
                        &asked->trim,
                        &asked->trim_given,
                        &asked->contexts,
                        &asked->dump,
                        &asked->misexpect};
    begin(plan);
    for (size_t i = 0; i < VERSION_1_COUNTS; i++)
        set_count(plan, i, pgolens_cursor_u64(&cursor));
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        *numbers[i] = pgolens_cursor_u32(&cursor);
    asked->hot_threshold = take_byte(&cursor, PGOLENS_HOT_LEAVE);
    asked->force = take_byte(&cursor, PGOLENS_FORCE_BRANCH);
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        *switches[i] = take_byte(&cursor, 1);
    return finish(&cursor, plan, error);
}
