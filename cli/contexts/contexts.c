/* pgolens contexts: the hot calling contexts, and the pre-inliner's choice for them. */
#include <stdio.h>

#include "cli/common/command.h"
#include "cli/contexts/rows.h"
#include "cli/common/demangle.h"
#include "pgolens/summary.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/profile_tree.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

enum { KEY_HOT = FIRST_OWN_KEY, KEY_LTO };

static pgolens_percent hot = PGOLENS_DEFAULT_HOT;
static bool lto;

static const char *take_option(int key, const char *value)
{
    lto |= key == KEY_LTO;
    return key == KEY_LTO || pgolens_percent_parse(value, &hot) ? NULL : PGOLENS_PERCENT_SYNTAX;
}

/* A context that passes keeps those on the way to it. */
static void filter(struct context_rows *rows, const struct options *options)
{
    const struct pgolens_context_tree *tree = &rows->tree;
    bool *wanted = keep_array(tree->context_count, sizeof *wanted);
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const struct pgolens_context *context = &tree->contexts[rows->contexts[i]];
        if (passes_filters(options, context->site.place.file,
                           tree->functions[context->function].name))
            for (uint32_t at = rows->contexts[i]; at != PGOLENS_NO_CONTEXT;
                 at = tree->contexts[at].parent)
                wanted[at] = true;
    }
    for (size_t i = 0; i < rows->count; i++)
        if (wanted[rows->contexts[i]])
            rows->contexts[kept++] = rows->contexts[i];
    rows->count = kept;
}

static size_t copy_count(const struct context_rows *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < rows->tree.context_count; i++)
        count += pgolens_is_copied(rows->choice.verdicts[i]);
    return count;
}

static void print_as_json(const struct context_rows *rows, size_t limit)
{
    json_t *contexts = json_array();
    for (size_t i = 0; i < rows->count && i < limit; i++)
        json_array_append_new(contexts, context_json(rows, rows->contexts[i]));
    print_json(json_pack("{so so so so}", "contexts", contexts, "copies",
                         json_count(copy_count(rows)), "growth", json_count(rows->choice.growth),
                         "growth_budget", json_count(rows->choice.growth_budget)));
}

static void print_tree(const struct context_rows *rows, size_t limit)
{
    static const struct column columns[] = {{"share", COLUMN_NUMBER}, {"calls", COLUMN_NUMBER},
                                            {"gain", COLUMN_NUMBER},  {"size", COLUMN_NUMBER},
                                            {"context", COLUMN_NAME}, {"called at", COLUMN_PLACE},
                                            {"choice", COLUMN_TEXT},  {0}};
    const struct pgolens_context_tree *tree = &rows->tree;
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < rows->count; i++) {
        uint32_t index = rows->contexts[i], root = pgolens_context_root(tree, index);
        const struct pgolens_context *context = &tree->contexts[index];
        const struct pgolens_context_function *function = &tree->functions[context->function];
        if (i == 0 || root != pgolens_context_root(tree, rows->contexts[i - 1]))
            TABLE_ROW(table, "", count_text(tree->functions[root].entries), "",
                      count_text(tree->functions[root].size),
                      demangled_briefly(tree->functions[root].name), "", "");
        TABLE_ROW(table, share_text(context_share(rows, index)),
                  count_text(context->weight.entries), share_text(context->gain / 1000.0),
                  count_text(function->size),
                  keep_format("%*s%s", 2 * (int)pgolens_context_depth(tree, index), "",
                              demangled_briefly(function->name)),
                  place_text(context->site.place.file, context->site.place.line),
                  keep_format("%s: %s", context_action(rows, index),
                              pgolens_verdict_reason(rows->choice.verdicts[index])));
    }
    print_heading("Hot calling contexts, by root");
    table_print(table);
    if (rows->count == 0)
        puts("None.");
    printf("\nCopies chosen%s: %s.  They may add %s instructions, of a budget of %s.\n",
           lto ? " under -flto" : "", count_text(copy_count(rows)), count_text(rows->choice.growth),
           count_text(rows->choice.growth_budget));
}

static bool has_contexts(const char *path, const struct context_rows *rows)
{
    const struct pgolens_omission *omitted = NULL;
    size_t omitted_count = pgolens_summary_omissions(rows->summary, &omitted);
    for (size_t i = 0; i < omitted_count; i++)
        complain("%s/%s: left out: %s", path, omitted[i].path, omitted[i].cause);
    if (pgolens_summary_unit_count(rows->summary) == 0)
        (omitted_count ? explain_no_sound_profile : explain_no_profiles)(path);
    else if (rows->tree.time == 0)
        complain("%s: the profile has no contexts: train with -fplugin-arg-pgolens-contexts", path);
    return rows->tree.time > 0;
}

static int run(const struct options *options)
{
    const char *path = options->arguments[0];
    struct context_rows rows;
    struct pgolens_error error;
    int status = EXIT_BAD_INPUT;
    if (!load_context_rows(path, hot, lto, &rows, &error)) {
        complain("%s: %s", path, error.message);
    } else if (has_contexts(path, &rows)) {
        filter(&rows, options);
        (options->json ? print_as_json : print_tree)(&rows, row_limit(options));
        status = EXIT_FINE;
    }
    free_context_rows(&rows);
    return status;
}

static struct command contexts = {
    .name = "contexts",
    .rank = RANK_OTHER,
    .purpose = "which callers get their own copy of a function?",
    .arguments = "DIR",
    .description =
        "Shows the hot calling contexts in the profiles under DIR, or in a summary file, "
        "and which of them the pre-inliner copies.",
    .example = "  pgolens contexts --lto --function next_token build",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes = TAKES_ALL,
    .own_options =
        (const struct argp_option[]){
            {"hot", KEY_HOT, "PCT", 0, "Choose as with -fplugin-arg-pgolens-hot=PCT", 0},
            {"lto", KEY_LTO, NULL, 0, "Choose as with -flto, across units", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(contexts)
