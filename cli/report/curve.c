#include "cli/report/curve.h"

#include "lib/explain/blame.h"
#include "lib/summary/curve.h"
#include "cli/common/memory.h"

/* A point that moves the curve by less than this factor on both axes would not be seen. */
static const double VISIBLE_STEP = 1.02;

static json_t *percent_json(pgolens_percent percent)
{
    return json_figure(percent * 100.0 / PGOLENS_PERCENT_ALL);
}

static void add_bins(const struct pgolens_dump_function *function, struct pgolens_bytes *bins)
{
    for (size_t i = 0; i < function->block_count; i++) {
        const struct pgolens_dump_block *block = &function->blocks[i];
        struct pgolens_bin bin = {pgolens_sound_count(block->count), pgolens_block_cost(block), 1};
        if (bin.count && bin.cost)
            pgolens_bytes_add(bins, &bin, sizeof bin);
    }
}

static bool is_visible(const struct pgolens_point *point, const struct pgolens_point *last)
{
    return (double)last->min_count > VISIBLE_STEP * (double)point->min_count ||
           PGOLENS_PERCENT_ALL - last->percent >
               VISIBLE_STEP * (PGOLENS_PERCENT_ALL - point->percent);
}

static json_t *points_json(const struct dump_tree *tree)
{
    struct pgolens_bytes bins = {0}, points = {0};
    for (size_t i = 0; i < tree->count; i++)
        for (size_t j = 0; j < tree->dumps[i].function_count; j++)
            add_bins(&tree->dumps[i].functions[j], &bins);
    pgolens_bins_compact(&bins);
    pgolens_curve_trace(&bins, &points);
    json_t *json = must(bins.failed || points.failed ? NULL : json_array());
    const struct pgolens_point *all = points.data, *last = NULL;
    for (size_t i = 0; i < points.size / sizeof *all; i++)
        if (!last || is_visible(&all[i], last)) {
            last = &all[i];
            json_array_append_new(json,
                                  json_pack("[ooo]", percent_json(last->percent),
                                            json_count(last->min_count), json_count(last->counts)));
        }
    pgolens_bytes_free(&bins);
    pgolens_bytes_free(&points);
    return json;
}

/* Units of one program share their cutoffs; of several programs, the first is shown. */
static const struct pgolens_dump *dump_with_cutoffs(const struct dump_tree *tree)
{
    const struct pgolens_dump *found = tree->dumps;
    for (size_t i = 0; i < tree->count && !found->cutoff_count; i++)
        if (tree->dumps[i].cutoff_count || tree->dumps[i].gcc_threshold)
            found = &tree->dumps[i];
    return found;
}

json_t *report_curve_json(const struct dump_tree *tree)
{
    const struct pgolens_dump *dump = dump_with_cutoffs(tree);
    json_t *cutoffs = json_array();
    for (size_t i = 0; i < dump->cutoff_count; i++) {
        const struct pgolens_dump_cutoff *cutoff = &dump->cutoffs[i];
        json_t *least =
            cutoff->min_count == UINT64_MAX ? json_null() : json_count(cutoff->min_count);
        json_array_append_new(cutoffs,
                              json_pack("{so so so}", "name", json_text(cutoff->name), "percent",
                                        percent_json(cutoff->percent), "min_count", least));
    }
    return must(json_pack("{so so so}", "points", points_json(tree), "cutoffs", cutoffs,
                          "gcc_threshold", json_count(dump->gcc_threshold)));
}
