#include "cli/sampled/summary.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "cli/common/demangle.h"
#include "cli/common/json.h"
#include "lib/pack/read.h"
#include "lib/profiles/digest.h"
#include "lib/sampled/sampled.h"
#include "lib/support/saturate.h"
#include "lib/support/tree.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

struct function {
    const struct pgolens_sampled_name *name;
    uint64_t samples;
};

struct view {
    const struct pgolens_sampled *profile;
    struct pgolens_bytes curve;
    uint64_t total;
    size_t cutoff_count, function_count;
    const pgolens_percent *cutoffs;
    struct function *functions; /* that pass the filters, heaviest first */
};

static bool is_sampled_name(const char *name)
{
    return pgolens_has_suffix(name, PGOLENS_SAMPLED_SUFFIX) || pgolens_has_suffix(name, ".gcov");
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_any_profile_name(const char *name)
{
    return pgolens_is_profile_name(name) || is_sampled_name(name);
}

/* gcov's listings end in .gcov too. */
static bool holds_samples(const char *path)
{
    struct pgolens_sampled profile;
    struct pgolens_error error;
    bool read = pgolens_sampled_read(path, &profile, &error);
    pgolens_sampled_free(&profile);
    return read || error.cause != PGOLENS_CAUSE_FOREIGN;
}

/* How many sampled profiles lie under PATH, or 0 if a .gcda does.  *FIRST names one. */
static size_t count_sampled_profiles(const char *path, const char **first)
{
    struct pgolens_tree tree;
    struct pgolens_error error;
    size_t count = 0;
    bool instrumented = false;
    *first = path;
    if (is_file(path))
        return !pgolens_is_profile_name(path) && !pgolens_is_pack(path);
    if (!pgolens_tree_list(path, &(struct pgolens_walk){.wanted = is_any_profile_name}, &tree,
                           &error))
        return 0;
    for (size_t i = 0; i < tree.file_count; i++)
        instrumented |= pgolens_is_profile_name(tree.files[i].path);
    for (size_t i = 0; !instrumented && i < tree.file_count; i++)
        if (holds_samples(tree.files[i].path) && count++ == 0)
            *first = keep_format("%s", tree.files[i].path);
    pgolens_tree_free(&tree);
    return count;
}

bool names_sampled_profile(const char *path)
{
    const char *first = NULL;
    return count_sampled_profiles(path, &first) > 0;
}

static int by_samples(const void *left, const void *right)
{
    const struct function *a = left, *b = right;
    if (a->samples != b->samples)
        return a->samples < b->samples ? 1 : -1;
    return (a->name > b->name) - (a->name < b->name);
}

static void rank_functions(struct view *view, const struct options *options)
{
    const struct pgolens_sampled *profile = view->profile;
    view->functions = keep_array(profile->function_count, sizeof *view->functions);
    for (size_t i = 0; i < profile->function_count; i++) {
        struct function function = {&profile->names[profile->functions[i].name],
                                    pgolens_sampled_total(&profile->functions[i])};
        view->total = pgolens_add_counts(view->total, function.samples);
        if (function.samples > 0 &&
            passes_filters(options, function.name->file, function.name->symbol))
            view->functions[view->function_count++] = function;
    }
    qsort(view->functions, view->function_count, sizeof *view->functions, by_samples);
}

static double share_of(const struct view *view, const struct function *function)
{
    return (double)function->samples / (double)view->total;
}

static void print_as_json(const struct view *view, size_t limit)
{
    json_t *cutoffs = json_array(), *functions = json_array();
    for (size_t i = 0; i < view->cutoff_count; i++) {
        struct pgolens_point point = pgolens_curve_at(&view->curve, view->cutoffs[i]);
        json_array_append_new(
            cutoffs,
            json_pack("{so so so}", "percent",
                      json_figure(view->cutoffs[i] / (PGOLENS_PERCENT_ALL / 100.0)), "min_count",
                      point.counts ? json_count(point.min_count) : json_null(), "counts",
                      json_count(point.counts)));
    }
    for (size_t i = 0; i < view->function_count && i < limit; i++) {
        const struct function *function = &view->functions[i];
        json_array_append_new(functions, json_pack("{so so so so so}", "function",
                                                   json_text(demangled(function->name->symbol)),
                                                   "symbol", json_text(function->name->symbol),
                                                   "file", json_text(function->name->file), "share",
                                                   json_figure(share_of(view, function)), "samples",
                                                   json_count(function->samples)));
    }
    bool versioned = view->profile->version != PGOLENS_SAMPLED_UNVERSIONED;
    print_json(json_pack("{ss so so so so}", "weight", "samples", "version",
                         versioned ? json_count(view->profile->version) : json_null(), "samples",
                         json_count(view->total), "cutoffs", cutoffs, "functions", functions));
}

static void print_as_text(const struct view *view, size_t limit)
{
    static const struct column cutoff_columns[] = {
        {"cutoff", COLUMN_NUMBER}, {"least count", COLUMN_NUMBER}, {"counts", COLUMN_NUMBER}, {0}};
    static const struct column function_columns[] = {
        {"share", COLUMN_NUMBER}, {"samples", COLUMN_NUMBER}, {"function", COLUMN_NAME}, {0}};
    struct table *table = table_new(cutoff_columns, SIZE_MAX);
    for (size_t i = 0; i < view->cutoff_count; i++) {
        struct pgolens_point point = pgolens_curve_at(&view->curve, view->cutoffs[i]);
        char text[PGOLENS_PERCENT_TEXT_SIZE];
        TABLE_ROW(table, keep_format("%s%%", pgolens_percent_format(view->cutoffs[i], text)),
                  point.counts ? count_text(point.min_count) : "none", count_text(point.counts));
    }
    print_heading("Cutoffs of %s samples, in %s", count_text(view->total),
                  view->profile->version == PGOLENS_SAMPLED_UNVERSIONED
                      ? "a file that GCC reads only after 'pgolens convert'"
                      : keep_format("AutoFDO version %u", view->profile->version));
    table_print(table);

    table = table_new(function_columns, limit);
    for (size_t i = 0; i < view->function_count; i++)
        TABLE_ROW(table, share_text(share_of(view, &view->functions[i])),
                  count_text(view->functions[i].samples), view->functions[i].name->symbol);
    print_heading("Hottest functions, with what was inlined into them");
    table_print(table);
}

int summarise_samples(const struct options *options, const pgolens_percent *cutoffs, size_t count)
{
    const char *path = NULL;
    struct pgolens_sampled profile;
    struct pgolens_error error;
    if (count_sampled_profiles(options->arguments[0], &path) > 1) {
        complain("%s holds several sampled profiles: name one, such as %s", options->arguments[0],
                 path);
        return EXIT_BAD_INPUT;
    }
    if (!pgolens_sampled_read(path, &profile, &error)) {
        complain("%s: %s", path, error.message);
        return EXIT_BAD_INPUT;
    }
    struct view view = {.profile = &profile, .cutoff_count = count, .cutoffs = cutoffs};
    pgolens_sampled_trace(&profile, &view.curve);
    must(view.curve.failed ? NULL : &view);
    rank_functions(&view, options);
    (options->json ? print_as_json
                   : print_as_text)(&view, row_limit(&(struct options){.top = options->top}));
    pgolens_bytes_free(&view.curve);
    pgolens_sampled_free(&profile);
    return EXIT_FINE;
}
