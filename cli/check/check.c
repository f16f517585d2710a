/* pgolens check: whether a profile is whole, current and used. */
#include "cli/check/audit_input.h"
#include "cli/check/output.h"
#include "cli/common/command.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "lib/check/gate.h"

enum { KEY_MIN_USED = FIRST_OWN_KEY, KEY_IGNORE, KEY_EXCLUDE };

static bool has_min_used;
static pgolens_percent min_used;
static bool ignored[PGOLENS_FINDING_COUNT];
static struct exclusions exclusions;

/* The gate itself cannot be ignored. */
static const char *take_ignored(const char *word)
{
    enum pgolens_finding kind = pgolens_finding_named(word);
    if (kind < PGOLENS_FINDING_MIN_USED) {
        ignored[kind] = true;
        return NULL;
    }
    const char *words = "one of";
    for (kind = 0; kind < PGOLENS_FINDING_MIN_USED; kind++)
        words = keep_format("%s%s %s", words, kind ? "," : "", pgolens_findings[kind].word);
    return words;
}

static const char *take_option(int key, const char *value)
{
    if (key == KEY_IGNORE)
        return take_ignored(value);
    if (key == KEY_EXCLUDE) {
        exclude(&exclusions, value);
        return *value ? NULL : "a glob";
    }
    has_min_used = true;
    return pgolens_percent_parse(value, &min_used) ? NULL : PGOLENS_PERCENT_SYNTAX;
}

static const char *directory_of(const struct pgolens_dump *dump)
{
    return dump ? dump->directory : "";
}

static void filter(struct pgolens_notices *list, const struct options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_notice *item = &list->items[i];
        const char *directory = directory_of(item->dump);
        if (!ignored[item->kind] && !is_excluded(&exclusions, directory, item->file) &&
            passes_filters_in(options, directory, item->file, item->function))
            list->items[kept++] = *item;
    }
    list->count = kept;
}

static bool dump_passes(const struct options *options, const struct pgolens_dump *dump)
{
    bool passes = passes_filters_in(options, dump->directory, dump->source, "");
    for (size_t i = 0; i < dump->function_count && !passes; i++)
        passes = passes_filters_in(options, dump->directory, dump->functions[i].place.file,
                                   dump->functions[i].assembler_name);
    return passes;
}

static bool profile_passes(const struct options *options,
                           const struct pgolens_audited_profile *profile)
{
    const struct pgolens_digest *unit = &profile->digest;
    bool passes = passes_filters(options, profile->path, "");
    for (uint32_t i = 0; i < unit->definition_count && !passes; i++)
        passes = passes_filters(options, unit->definitions[i].file, unit->definitions[i].name) ||
                 passes_filters(options, profile->path, unit->definitions[i].name);
    return passes;
}

/* A misspelt filter would hide every problem. */
static bool filters_match(const struct options *options, const struct pgolens_audit *audit)
{
    bool found = audit->problems.count + audit->remarks.count > 0;
    for (size_t i = 0; i < audit->dump_count && !found; i++)
        found = dump_passes(options, audit->dumps[i].dump);
    for (size_t i = 0; i < audit->profile_count && !found; i++)
        found = profile_passes(options, &audit->profiles[i]);
    return found || (!options->file && !options->function);
}

static int run(const struct options *options)
{
    static struct pgolens_audit audit;
    if (!audit_trees(options->arguments, options->argument_count, &exclusions, &audit))
        return EXIT_BAD_INPUT;
    filter(&audit.problems, options);
    filter(&audit.remarks, options);
    if (!filters_match(options, &audit)) {
        complain("nothing in these profiles and dumps matches %s%s%s",
                 options->file ? "--file" : "", options->file && options->function ? " and " : "",
                 options->function ? "--function" : "");
        return EXIT_BAD_INPUT;
    }
    warn_of_idle_globs(&exclusions);
    if (has_min_used)
        pgolens_audit_demand(&audit, min_used, options->arguments[0]);
    must(audit.failed ? NULL : &audit);
    (options->json ? print_audit_json : print_audit)(&audit, row_limit(options));
    return audit.problems.count > 0 ? EXIT_PROBLEMS : EXIT_FINE;
}

static struct command check = {
    .name = "check",
    .rank = RANK_CHECK,
    .purpose = "is this profile whole, current and used?",
    .arguments = "(DIR|FILE)...",
    .description = "Looks for damaged, racy, stale, missing and unused profiles under each DIR or "
                   "in a packed FILE, and for code that training missed, and says how to mend "
                   "them.  Only the dumps of the optimised build tell what was used.  Exits with 1 "
                   "if it finds a problem that passes the filters.",
    .example = "  pgolens check --min-used 95 build\n"
               "  pgolens check build profiles    # after -fprofile-use=profiles",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_ALL,
    .own_options =
        (const struct argp_option[]){
            {"min-used", KEY_MIN_USED, "PCT", 0,
             "Fail unless the build used PCT% of the execution; if it did, missing, unused and "
             "stale profiles are remarks",
             0},
            {"ignore", KEY_IGNORE, "KIND", 0, "Leave out the findings of KIND; may be repeated", 0},
            {"exclude", KEY_EXCLUDE, "GLOB", 0,
             "Leave out the units whose source, profile or dump matches; may be repeated", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(check)
