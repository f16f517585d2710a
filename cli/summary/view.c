#include "cli/summary/view.h"

#include <stdlib.h>
#include <string.h>

#include "cli/common/function_names.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"

struct pgolens_activity described_activity(const struct ranked_function *function)
{
    struct pgolens_activity activity = *function->activity;
    const struct known_function *known = *activity.name ? NULL : known_function(activity.ident);
    if (known) {
        activity.name = known->symbol;
        activity.file = known->place.file;
        activity.line = known->place.line;
    } else if (!*activity.name) {
        activity.file = function->unit->path;
    }
    return activity;
}

static int by_weight(const void *left, const void *right)
{
    const struct ranked_function *a = left, *b = right;
    if (a->weight != b->weight)
        return a->weight < b->weight ? 1 : -1;
    if (a->activity->ident != b->activity->ident)
        return a->activity->ident < b->activity->ident ? -1 : 1;
    return strcmp(a->unit->path, b->unit->path);
}

static void rank_functions(struct summary_view *view, const struct pgolens_digest *units,
                           size_t unit_count)
{
    size_t most = 0;
    for (size_t i = 0; i < unit_count; i++)
        most += units[i].activity_count;
    view->functions = keep_array(most, sizeof *view->functions);
    for (const struct pgolens_digest *unit = units; unit < units + unit_count; unit++) {
        uint64_t gcc = pgolens_gcc_threshold(unit);
        uint64_t hot = pgolens_summary_threshold(view->summary, unit->key, PGOLENS_DEFAULT_HOT);
        for (uint32_t k = 0; k < unit->activity_count; k++) {
            const struct pgolens_activity *own = &unit->activities[k];
            struct ranked_function function = {own->weight, own, unit, own->max_count >= gcc,
                                               own->max_count >= hot};
            struct pgolens_activity activity = described_activity(&function);
            if (passes_filters(view->options, activity.file, activity.name))
                view->functions[view->function_count++] = function;
        }
    }
    qsort(view->functions, view->function_count, sizeof *view->functions, by_weight);
}

static void split_units(struct summary_view *view, const struct pgolens_digest *units,
                        size_t unit_count)
{
    view->leader = units;
    for (const struct pgolens_digest *unit = units; unit < units + unit_count; unit++) {
        if (pgolens_gcc_threshold(unit) > pgolens_gcc_threshold(view->leader))
            view->leader = unit;
        project_holds("", unit->source);
        view->unmapped_count += unit->definition_count == 0;
        pgolens_hot_split_add(
            &view->hot, unit,
            pgolens_summary_threshold(view->summary, unit->key, PGOLENS_DEFAULT_HOT));
        for (size_t i = 0; i < view->cutoff_count; i++)
            pgolens_hot_split_add(
                &view->cutoffs[i].split, unit,
                pgolens_summary_threshold(view->summary, unit->key, view->cutoffs[i].percent));
    }
    view->total = view->hot.both.weight + view->hot.only_cutoff.weight + view->hot.only_gcc.weight +
                  view->hot.neither.weight;
}

double share_of_total(const struct summary_view *view, double part)
{
    return view->total > 0 ? part / view->total : 0;
}

struct pgolens_amount amount_hot_for_gcc(const struct summary_view *view)
{
    return (struct pgolens_amount){view->hot.both.counts + view->hot.only_gcc.counts,
                                   view->hot.both.weight + view->hot.only_gcc.weight};
}

pgolens_percent percentile_of_function(const struct summary_view *view,
                                       const struct ranked_function *function)
{
    return pgolens_summary_percentile(view->summary, function->unit->key,
                                      function->activity->max_count);
}

void fill_summary_view(struct summary_view *view, const struct pgolens_digest *units,
                       size_t unit_count)
{
    split_units(view, units, unit_count);
    if (view->unmapped_count > 0)
        learn_from_dumps(view->options->arguments[0]);
    rank_functions(view, units, unit_count);
}
