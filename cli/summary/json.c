#include "cli/common/demangle.h"
#include "cli/common/function_names.h"
#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/summary/view.h"

static json_t *percent_json(pgolens_percent percent)
{
    return json_figure(percent / (PGOLENS_PERCENT_ALL / 100.0));
}

static json_t *amount_json(const struct summary_view *view, struct pgolens_amount amount)
{
    return json_pack("{so so}", "counts", json_count(amount.counts), "share",
                     json_figure(share_of_total(view, amount.weight)));
}

static json_t *cutoff_json(const struct summary_view *view, const struct asked_cutoff *cutoff)
{
    uint64_t least = pgolens_summary_threshold(view->summary, PGOLENS_WHOLE_TREE, cutoff->percent);
    return json_pack("{so so so so so}", "percent", percent_json(cutoff->percent), "min_count",
                     least == PGOLENS_NO_COUNT ? json_null() : json_count(least), "counts",
                     json_count(pgolens_summary_counts_within(view->summary, cutoff->percent)),
                     "only_cutoff", amount_json(view, cutoff->split.only_cutoff), "only_gcc",
                     amount_json(view, cutoff->split.only_gcc));
}

static json_t *function_json(const struct summary_view *view,
                             const struct ranked_function *function)
{
    struct pgolens_activity activity = described_activity(function);
    return json_pack(
        "{so so so so so so so so sb}", "function",
        json_text(name_or_ident(demangled(activity.name), activity.ident)), "symbol",
        json_text(activity.name), "file", json_text(activity.file), "line",
        json_count(activity.line), "share", json_figure(share_of_total(view, activity.weight)),
        "calls", *function->activity->name ? json_count(activity.entries) : json_null(),
        "max_count", json_count(activity.max_count), "percentile",
        percent_json(percentile_of_function(view, function)), "hot_for_gcc", function->hot_for_gcc);
}

void print_summary_json(const struct summary_view *view)
{
    json_t *rows = json_array(), *functions = json_array(), *left_out = json_array();
    json_t *gcc = must(amount_json(view, amount_hot_for_gcc(view)));
    const struct pgolens_omission *omissions = NULL;
    size_t omission_count = pgolens_summary_omissions(view->summary, &omissions);
    /* All the functions of a large program would dwarf the answer. */
    size_t limit = row_limit(&(struct options){.top = view->options->top});
    for (size_t i = 0; i < view->cutoff_count; i++)
        json_array_append_new(rows, cutoff_json(view, &view->cutoffs[i]));
    for (size_t i = 0; i < view->function_count && i < limit; i++)
        json_array_append_new(functions, function_json(view, &view->functions[i]));
    for (size_t i = 0; i < omission_count; i++)
        json_array_append_new(left_out, json_pack("{so so}", "file", json_text(omissions[i].path),
                                                  "cause", json_text(omissions[i].cause)));
    json_object_set_new(gcc, "min_count", json_count(pgolens_gcc_threshold(view->leader)));
    json_object_set_new(gcc, "sum_max", json_count(view->leader->sum_max));
    print_json(json_pack("{so so ss so so so so}", "units",
                         json_count(pgolens_summary_unit_count(view->summary)), "programs",
                         json_count(pgolens_summary_program_count(view->summary)), "weight",
                         view->weight == PGOLENS_WEIGHT_TIME ? "time" : "counters", "cutoffs", rows,
                         "gcc", gcc, "functions", functions, "left_out", left_out));
}
