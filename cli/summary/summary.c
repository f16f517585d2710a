/* pgolens summary: what is hot. */
#include "lib/summary/build.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/other_files.h"
#include "cli/common/profile_tree.h"
#include "cli/sampled/summary.h"
#include "cli/summary/view.h"

enum { KEY_CUTOFF = FIRST_OWN_KEY, KEY_WEIGHT };

static struct asked_cutoff *cutoffs;
static size_t cutoff_count;
static enum pgolens_weight weight = PGOLENS_WEIGHT_TIME;
static const char *output;

static void add_cutoff(pgolens_percent percent)
{
    struct asked_cutoff *cutoff = KEEP_APPEND(cutoffs, cutoff_count);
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

struct outcome {
    const struct options *options;
    int status;
};

static void present(void *context, const struct pgolens_summary *summary,
                    const struct pgolens_digest *units, size_t unit_count)
{
    struct outcome *outcome = context;
    struct summary_view view = {.options = outcome->options,
                                .summary = summary,
                                .weight = weight,
                                .cutoff_count = cutoff_count,
                                .cutoffs = cutoffs};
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
    fill_summary_view(&view, units, unit_count);
    if (view.options->json)
        print_summary_json(&view);
    else
        print_summary_tables(&view);
    outcome->status = EXIT_FINE;
}

static void report_progress(size_t done, size_t total)
{
    progress("reading profiles", done, total);
}

static int run_on_samples(const struct options *options)
{
    if (output) {
        complain(
            "-o is not for a sampled profile: it is one file already, for -fauto-profile=FILE");
        return EXIT_BAD_INPUT;
    }
    pgolens_percent *percents = keep_array(cutoff_count, sizeof *percents);
    for (size_t i = 0; i < cutoff_count; i++)
        percents[i] = cutoffs[i].percent;
    return summarise_samples(options, percents, cutoff_count);
}

static int run(const struct options *options)
{
    static const pgolens_percent usual[] = {500000, 900000, 990000, 999000, 999900, 999999};
    struct outcome outcome = {options, EXIT_BAD_INPUT};
    struct pgolens_tree tree;
    struct pgolens_error error;
    if (cutoff_count == 0)
        for (size_t i = 0; i < sizeof usual / sizeof *usual; i++)
            add_cutoff(usual[i]);
    if (refuse_other_file(options->arguments[0]))
        return EXIT_BAD_INPUT;
    if (names_sampled_profile(options->arguments[0]))
        return run_on_samples(options);
    if (!list_tree(options->arguments[0], pgolens_is_profile_name, &tree))
        return EXIT_BAD_INPUT;
    if (tree.file_count == 0) {
        explain_no_profiles(options->arguments[0]);
        return EXIT_BAD_INPUT;
    }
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
                   "--json, unless --top is given).  DIR may also be an AutoFDO file.",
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
