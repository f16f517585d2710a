#include "cli/common/function_names.h"
#include "cli/common/memory.h"
#include "cli/summary/view.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

static const char *percent_text(pgolens_percent percent)
{
    char text[PGOLENS_PERCENT_TEXT_SIZE];
    return keep_format("%s%%", pgolens_percent_format(percent, text));
}

static const char *amount_text(const struct summary_view *view, struct pgolens_amount amount)
{
    return amount.counts ? keep_format("%s (%s)", count_text(amount.counts),
                                       share_text(share_of_total(view, amount.weight)))
                         : "";
}

static void print_cutoffs(const struct summary_view *view)
{
    static const struct column columns[] = {
        {"cutoff", COLUMN_NUMBER},        {"least count", COLUMN_NUMBER},
        {"counts", COLUMN_NUMBER},        {"hot only for GCC", COLUMN_NUMBER},
        {"hot only here", COLUMN_NUMBER}, {0}};
    struct table *table = table_new(columns, SIZE_MAX);
    for (const struct asked_cutoff *cutoff = view->cutoffs;
         cutoff < view->cutoffs + view->cutoff_count; cutoff++) {
        uint64_t least =
            pgolens_summary_threshold(view->summary, PGOLENS_WHOLE_TREE, cutoff->percent);
        TABLE_ROW(table, percent_text(cutoff->percent),
                  least == PGOLENS_NO_COUNT ? "none" : count_text(least),
                  count_text(pgolens_summary_counts_within(view->summary, cutoff->percent)),
                  amount_text(view, cutoff->split.only_gcc),
                  amount_text(view, cutoff->split.only_cutoff));
    }
    TABLE_ROW(table, "GCC's own", count_text(pgolens_gcc_threshold(view->leader)),
              count_text(amount_hot_for_gcc(view).counts), "", "");
    size_t units = pgolens_summary_unit_count(view->summary);
    size_t programs = pgolens_summary_program_count(view->summary);
    print_heading("Cutoffs of %s unit%s in %s program%s, by %s", count_text(units),
                  units == 1 ? "" : "s", count_text(programs), programs == 1 ? "" : "s",
                  view->weight == PGOLENS_WEIGHT_TIME ? "time" : "arc counters");
    table_print(table);
    if (programs > 1)
        puts("The least counts are the whole tree's.  A compile ranks each program by itself.");
}

/* With DISPUTED, only the functions on which GCC and the default of hot= disagree. */
static void print_functions(const struct summary_view *view, bool disputed)
{
    static const struct column columns[] = {
        {"share", COLUMN_NUMBER},     {"calls", COLUMN_NUMBER},
        {"top count", COLUMN_NUMBER}, {"percentile", COLUMN_NUMBER},
        {"for GCC", COLUMN_TEXT},     {"place", COLUMN_PLACE},
        {"function", COLUMN_NAME},    {0}};
    size_t limit = row_limit(view->options), rows = 0;
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < view->function_count; i++) {
        const struct ranked_function *function = &view->functions[i];
        if ((disputed && function->hot_for_gcc == function->hot_by_default) || rows++ >= limit)
            continue;
        struct pgolens_activity activity = described_activity(function);
        TABLE_ROW(
            table, share_text(share_of_total(view, activity.weight)),
            *function->activity->name ? count_text(activity.entries) : "",
            count_text(activity.max_count), percent_text(percentile_of_function(view, function)),
            function->hot_for_gcc ? "hot" : "not hot", place_text(activity.file, activity.line),
            name_or_ident(activity.name, activity.ident));
    }
    table_total(table, rows);
    if (rows > 0 && disputed)
        print_heading("Functions between GCC's threshold and %s",
                      percent_text(PGOLENS_DEFAULT_HOT));
    else if (rows > 0)
        print_heading("Hottest functions");
    table_print(table);
}

void print_summary_tables(const struct summary_view *view)
{
    print_cutoffs(view);
    print_functions(view, false);
    print_functions(view, true);
    if (view->unmapped_count > 0)
        printf("\nUnits trained without -fplugin=pgolens: %s.  Their arc counters stand in for "
               "time,\nand only a dump can name their functions.\n",
               count_text(view->unmapped_count));
}
