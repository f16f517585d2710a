/* A summary file, and every question that it answers. */
#include "lib/contexts/tree.h"
#include "lib/support/hash.h"
#include "lib/summary/format.h"
#include "target.h"

enum { ROWS_ASKED = 4 };

static void ask_about(const struct pgolens_summary *summary, uint64_t unit)
{
    pgolens_summary_threshold(summary, unit, PGOLENS_DEFAULT_COLD);
    pgolens_summary_percentile(summary, unit, 1000);
    pgolens_summary_coverage(summary, unit);
    for (uint32_t i = 0; i < ROWS_ASKED; i++) {
        struct pgolens_cursor row = pgolens_summary_row(summary, PGOLENS_TABLE_CALLS, i);
        uint32_t ident = pgolens_cursor_u32(&row);
        struct pgolens_target target;
        pgolens_summary_called_from_outside(summary, unit, ident);
        if (pgolens_summary_target(summary, unit, ident, &target))
            REQUIRE(strlen(target.name) < summary->file.size);
    }
}

static void walk_contexts(const struct pgolens_summary *summary)
{
    struct pgolens_context_tree tree;
    struct pgolens_error error;
    if (!pgolens_summary_contexts(summary, &tree, &error))
        return;
    for (uint32_t i = 0; i < tree.context_count; i++)
        REQUIRE(pgolens_context_root(&tree, i) < tree.function_count &&
                pgolens_context_depth(&tree, i) > 0);
    pgolens_context_tree_free(&tree);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pgolens_bytes file = {0};
    struct pgolens_error error;
    /* No mutation would get past the checksum at the end. */
    size_t summed = size > sizeof(uint64_t) ? size - sizeof(uint64_t) : 0;
    pgolens_bytes_add(&file, data, summed);
    pgolens_bytes_u64(&file, pgolens_hash(0, data, summed));
    struct pgolens_summary *summary = pgolens_summary_open(&file, &error);
    if (!summary)
        return 0;
    for (uint32_t i = 0; i < ROWS_ASKED; i++) {
        struct pgolens_cursor row = pgolens_summary_row(summary, PGOLENS_TABLE_UNITS, i);
        ask_about(summary, pgolens_cursor_u64(&row));
    }
    pgolens_summary_counts_within(summary, PGOLENS_PERCENT_ALL);
    walk_contexts(summary);
    pgolens_summary_free(summary);
    return 0;
}
