/* pgolens summary: what is hot. */
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "demangle.h"
#include "function_names.h"
#include "json.h"
#include "lib/hot_split.h"
#include "lib/summary_build.h"
#include "memory.h"
#include "messages.h"
#include "profile_tree.h"
#include "table.h"
#include "text.h"

enum { KEY_CUTOFF = FIRST_OWN_KEY, KEY_WEIGHT };

struct cutoff {
    pgolens_percent percent;
    struct pgolens_hot_split split;
};

static struct cutoff *cutoffs;
static size_t cutoff_count;
static enum pgolens_weight weight = PGOLENS_WEIGHT_TIME;
static const char *output;

struct function {
    const struct pgolens_activity *activity;
    const struct pgolens_digest *unit;
};

/* A summary with the units that it was made from. */
struct view {
    const struct options *options;
    const struct pgolens_summary *summary;
    const struct pgolens_digest *leader; /* the unit for which GCC's threshold is highest */
    size_t unmapped_count, function_count;
    struct function *functions;   /* that pass the filters, heaviest first */
    struct pgolens_hot_split hot; /* at the default of hot= */
    double total;
};

static void add_cutoff(pgolens_percent percent)
{
    struct cutoff *cutoff = KEEP_APPEND(cutoffs, cutoff_count);
    cutoff->percent = percent;
}

static const char *take_option(int key, const char *value)
{
    pgolens_percent percent = 0;
    if (key == KEY_WEIGHT)
        return take_weight(value, &weight);
    if (key == 'o') {
        output = value;
        return *value ? NULL : "a file name";
    }
    if (!pgolens_percent_parse(value, &percent))
        return PGOLENS_PERCENT_SYNTAX;
    add_cutoff(percent);
    return NULL;
}

/* A unit without a map is known only by its profile, unless a dump says more. */
static struct pgolens_activity described(const struct function *function)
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
    const struct function *a = left, *b = right;
    if (a->activity->weight != b->activity->weight)
        return a->activity->weight < b->activity->weight ? 1 : -1;
    if (a->activity->ident != b->activity->ident)
        return a->activity->ident < b->activity->ident ? -1 : 1;
    return strcmp(a->unit->path, b->unit->path);
}

static void rank_functions(struct view *view, const struct pgolens_digest *units, size_t unit_count)
{
    size_t most = 0;
    for (size_t i = 0; i < unit_count; i++)
        most += units[i].activity_count;
    view->functions = keep_array(most, sizeof *view->functions);
    for (size_t i = 0; i < unit_count; i++)
        for (uint32_t k = 0; k < units[i].activity_count; k++) {
            struct function function = {&units[i].activities[k], &units[i]};
            struct pgolens_activity activity = described(&function);
            if (passes_filters(view->options, activity.file, activity.name))
                view->functions[view->function_count++] = function;
        }
    qsort(view->functions, view->function_count, sizeof *view->functions, by_weight);
}

static void split_units(struct view *view, const struct pgolens_digest *units, size_t unit_count)
{
    view->leader = units;
    for (const struct pgolens_digest *unit = units; unit < units + unit_count; unit++) {
        if (pgolens_gcc_threshold(unit) > pgolens_gcc_threshold(view->leader))
            view->leader = unit;
        view->unmapped_count += unit->definition_count == 0;
        pgolens_hot_split_add(
            &view->hot, unit,
            pgolens_summary_threshold(view->summary, unit->key, PGOLENS_DEFAULT_HOT));
        for (size_t i = 0; i < cutoff_count; i++)
            pgolens_hot_split_add(
                &cutoffs[i].split, unit,
                pgolens_summary_threshold(view->summary, unit->key, cutoffs[i].percent));
    }
    view->total = view->hot.both.weight + view->hot.only_cutoff.weight + view->hot.only_gcc.weight +
                  view->hot.neither.weight;
}

static double share_of(const struct view *view, double part)
{
    return view->total > 0 ? part / view->total : 0;
}

static struct pgolens_amount hot_for_gcc(const struct view *view)
{
    return (struct pgolens_amount){view->hot.both.counts + view->hot.only_gcc.counts,
                                   view->hot.both.weight + view->hot.only_gcc.weight};
}

static pgolens_percent percentile_of(const struct view *view, const struct function *function)
{
    return pgolens_summary_percentile(view->summary, function->unit->key,
                                      function->activity->max_count);
}

static bool is_hot_for_gcc(const struct function *function)
{
    return function->activity->max_count >= pgolens_gcc_threshold(function->unit);
}

static json_t *percent_json(pgolens_percent percent)
{
    return json_figure(percent / (PGOLENS_PERCENT_ALL / 100.0));
}

static json_t *amount_json(const struct view *view, struct pgolens_amount amount)
{
    return json_pack("{so so}", "counts", json_count(amount.counts), "share",
                     json_figure(share_of(view, amount.weight)));
}

static json_t *cutoff_json(const struct view *view, const struct cutoff *cutoff)
{
    uint64_t least = pgolens_summary_threshold(view->summary, PGOLENS_WHOLE_TREE, cutoff->percent);
    return json_pack("{so so so so so}", "percent", percent_json(cutoff->percent), "min_count",
                     least == PGOLENS_NO_COUNT ? json_null() : json_count(least), "counts",
                     json_count(pgolens_summary_counts_within(view->summary, cutoff->percent)),
                     "only_cutoff", amount_json(view, cutoff->split.only_cutoff), "only_gcc",
                     amount_json(view, cutoff->split.only_gcc));
}

static json_t *function_json(const struct view *view, const struct function *function)
{
    struct pgolens_activity activity = described(function);
    return json_pack(
        "{so so so so so so so so sb}", "function",
        json_text(name_or_ident(demangled(activity.name), activity.ident)), "symbol",
        json_text(activity.name), "file", json_text(activity.file), "line",
        json_count(activity.line), "share", json_figure(share_of(view, activity.weight)), "calls",
        *function->activity->name ? json_count(activity.entries) : json_null(), "max_count",
        json_count(activity.max_count), "percentile", percent_json(percentile_of(view, function)),
        "hot_for_gcc", is_hot_for_gcc(function));
}

static void print_as_json(const struct view *view)
{
    json_t *rows = json_array(), *functions = json_array(), *left_out = json_array();
    json_t *gcc = must(amount_json(view, hot_for_gcc(view)));
    const struct pgolens_omission *omissions = NULL;
    size_t omission_count = pgolens_summary_omissions(view->summary, &omissions);
    /* All the functions of a large program would dwarf the answer. */
    size_t limit = row_limit(&(struct options){.top = view->options->top});
    for (size_t i = 0; i < cutoff_count; i++)
        json_array_append_new(rows, cutoff_json(view, &cutoffs[i]));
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
                         weight == PGOLENS_WEIGHT_TIME ? "time" : "counters", "cutoffs", rows,
                         "gcc", gcc, "functions", functions, "left_out", left_out));
}

static const char *percent_text(pgolens_percent percent)
{
    char text[PGOLENS_PERCENT_TEXT_SIZE];
    return keep_format("%s%%", pgolens_percent_format(percent, text));
}

static const char *amount_text(const struct view *view, struct pgolens_amount amount)
{
    return amount.counts ? keep_format("%s (%s)", count_text(amount.counts),
                                       share_text(share_of(view, amount.weight)))
                         : "";
}

static void print_cutoffs(const struct view *view)
{
    static const struct column columns[] = {
        {"cutoff", COLUMN_NUMBER},        {"least count", COLUMN_NUMBER},
        {"counts", COLUMN_NUMBER},        {"hot only for GCC", COLUMN_NUMBER},
        {"hot only here", COLUMN_NUMBER}, {0}};
    struct table *table = table_new(columns, SIZE_MAX);
    for (const struct cutoff *cutoff = cutoffs; cutoff < cutoffs + cutoff_count; cutoff++) {
        uint64_t least =
            pgolens_summary_threshold(view->summary, PGOLENS_WHOLE_TREE, cutoff->percent);
        TABLE_ROW(table, percent_text(cutoff->percent),
                  least == PGOLENS_NO_COUNT ? "none" : count_text(least),
                  count_text(pgolens_summary_counts_within(view->summary, cutoff->percent)),
                  amount_text(view, cutoff->split.only_gcc),
                  amount_text(view, cutoff->split.only_cutoff));
    }
    TABLE_ROW(table, "GCC's own", count_text(pgolens_gcc_threshold(view->leader)),
              count_text(hot_for_gcc(view).counts), "", "");
    size_t units = pgolens_summary_unit_count(view->summary);
    size_t programs = pgolens_summary_program_count(view->summary);
    print_heading("Cutoffs of %s unit%s in %s program%s, by %s", count_text(units),
                  units == 1 ? "" : "s", count_text(programs), programs == 1 ? "" : "s",
                  weight == PGOLENS_WEIGHT_TIME ? "time" : "arc counters");
    table_print(table);
    if (programs > 1)
        puts("The least counts are the whole tree's.  A compile ranks each program by itself.");
}

/* With DISPUTED, only the functions on which GCC and the default of hot= disagree. */
static void print_functions(const struct view *view, bool disputed)
{
    static const struct column columns[] = {
        {"share", COLUMN_NUMBER},     {"calls", COLUMN_NUMBER},
        {"top count", COLUMN_NUMBER}, {"percentile", COLUMN_NUMBER},
        {"for GCC", COLUMN_TEXT},     {"place", COLUMN_PLACE},
        {"function", COLUMN_NAME},    {0}};
    size_t limit = row_limit(view->options), rows = 0;
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < view->function_count; i++) {
        const struct function *function = &view->functions[i];
        if (disputed &&
            is_hot_for_gcc(function) == (percentile_of(view, function) <= PGOLENS_DEFAULT_HOT))
            continue;
        if (rows++ >= limit) {
            table_row(table, NULL);
            continue;
        }
        struct pgolens_activity activity = described(function);
        TABLE_ROW(table, share_text(share_of(view, activity.weight)),
                  *function->activity->name ? count_text(activity.entries) : "",
                  count_text(activity.max_count), percent_text(percentile_of(view, function)),
                  is_hot_for_gcc(function) ? "hot" : "not hot",
                  place_text(activity.file, activity.line),
                  name_or_ident(demangled_briefly(activity.name), activity.ident));
    }
    if (rows > 0 && disputed)
        print_heading("Functions between GCC's threshold and %s",
                      percent_text(PGOLENS_DEFAULT_HOT));
    else if (rows > 0)
        print_heading("Hottest functions");
    table_print(table);
}

static void print_as_text(const struct view *view)
{
    print_cutoffs(view);
    print_functions(view, false);
    print_functions(view, true);
    if (view->unmapped_count > 0)
        printf("\nUnits trained without -fplugin=pgolens: %s.  Their arc counters stand in for "
               "time,\nand only a dump can name their functions.\n",
               count_text(view->unmapped_count));
}

struct outcome {
    const struct options *options;
    int status;
};

static void present(void *context, const struct pgolens_summary *summary,
                    const struct pgolens_digest *units, size_t unit_count)
{
    struct outcome *outcome = context;
    struct view view = {.options = outcome->options, .summary = summary};
    const char *root = view.options->arguments[0];
    const struct pgolens_omission *omissions = NULL;
    struct pgolens_error error;
    for (size_t i = 0, count = pgolens_summary_omissions(summary, &omissions); i < count; i++)
        complain("%s/%s: left out: %s", root, omissions[i].path, omissions[i].cause);
    if (unit_count == 0) {
        explain_no_sound_profile(root);
        return;
    }
    if (output && !pgolens_summary_write(summary, output, &error)) {
        complain("cannot write %s: %s", output, error.message);
        return;
    }
    split_units(&view, units, unit_count);
    if (view.unmapped_count > 0)
        learn_from_dumps(root);
    rank_functions(&view, units, unit_count);
    if (view.options->json)
        print_as_json(&view);
    else
        print_as_text(&view);
    outcome->status = EXIT_FINE;
}

static void report_progress(size_t done, size_t total)
{
    progress("reading profiles", done, total);
}

static int run(const struct options *options)
{
    static const pgolens_percent usual[] = {500000, 900000, 990000, 999000, 999900, 999999};
    struct outcome outcome = {options, EXIT_BAD_INPUT};
    struct pgolens_tree tree;
    struct pgolens_error error;
    if (!list_tree(options->arguments[0], pgolens_is_profile_name, &tree))
        return EXIT_BAD_INPUT;
    if (tree.file_count == 0) {
        explain_no_profiles(options->arguments[0]);
        return EXIT_BAD_INPUT;
    }
    if (cutoff_count == 0)
        for (size_t i = 0; i < sizeof usual / sizeof *usual; i++)
            add_cutoff(usual[i]);
    struct pgolens_summary_options build = {
        .weight = weight, .progress = report_progress, .inspect = present, .context = &outcome};
    struct pgolens_summary *summary = pgolens_summary_build(&tree, &build, NULL, &error);
    if (!summary)
        complain("%s", error.message);
    pgolens_summary_free(summary);
    return outcome.status;
}

static struct command summary = {
    .name = "summary",
    .rank = RANK_SUMMARY,
    .purpose = "what is hot?",
    .arguments = "DIR",
    .description = "Ranks the profiles under DIR: the least count within each percentile of "
                   "execution, GCC's own threshold, and the hottest functions (20, also with "
                   "--json, unless --top is given).",
    .example = "  pgolens summary --cutoff 99 --cutoff 99.99 build\n"
               "  pgolens summary -o app.summary build",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes = TAKES_ALL,
    .own_options =
        (const struct argp_option[]){
            {"cutoff", KEY_CUTOFF, "PCT", 0, "Answer this percentile; may be repeated", 0},
            WEIGHT_OPTION(KEY_WEIGHT),
            {"output", 'o', "FILE", 0, "Also write FILE, for -fplugin-arg-pgolens-summary=FILE", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(summary)
