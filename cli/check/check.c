/* pgolens check: whether a profile is whole, current and used. */
#include <math.h>

#include "cli/check/audit_input.h"
#include "cli/common/command.h"
#include "cli/common/demangle.h"
#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

static void filter(struct pgolens_notices *list, const struct options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (passes_filters(options, list->items[i].file, list->items[i].function))
            list->items[kept++] = list->items[i];
    list->count = kept;
}

static json_t *findings_json(const struct pgolens_notices *list, size_t limit)
{
    json_t *array = json_array();
    for (size_t i = 0; i < list->count && i < limit; i++) {
        const struct pgolens_notice *item = &list->items[i];
        json_array_append_new(
            array, json_pack("{ss so so so so}", "kind", item->kind, "file", json_text(item->file),
                             "line", item->line ? json_count(item->line) : json_null(), "function",
                             *item->function ? json_text(demangled(item->function)) : json_null(),
                             "cause", json_text(item->cause)));
    }
    return array;
}

static void print_findings(const char *title, const struct pgolens_notices *list, size_t limit)
{
    static const struct column columns[] = {
        {"kind", COLUMN_TEXT}, {"place", COLUMN_PLACE}, {"function", COLUMN_NAME}, {0}};
    struct table *table = table_new(columns, limit);
    if (list->count == 0)
        return;
    for (const struct pgolens_notice *item = list->items; item < list->items + list->count;
         item++) {
        TABLE_ROW(table, item->kind, place_text(item->file, item->line),
                  demangled_briefly(item->function));
        table_remark(table, item->cause);
    }
    print_heading("%s", title);
    table_print(table);
}

/* NaN where nothing tells. */
static double used_share(const struct pgolens_audit *audit)
{
    if (audit->dump_count == 0)
        return NAN;
    return audit->total_weight > 0 ? audit->used_weight / audit->total_weight : 0;
}

static const char *counted(size_t count, const char *noun)
{
    return keep_format("%s %s%s", count ? count_text(count) : "no", noun, count == 1 ? "" : "s");
}

static void print_as_text(const struct pgolens_audit *audit, size_t limit)
{
    print_findings("Problems", &audit->problems, limit);
    print_findings("Remarks", &audit->remarks, limit);
    print_heading("Found %s in %s and %s", counted(audit->problems.count, "problem"),
                  counted(audit->profile_count, "profile"), counted(audit->dump_count, "dump"));
    if (audit->dump_count == 0)
        puts("To check its use too, build with -fplugin=pgolens -fprofile-use "
             "-fplugin-arg-pgolens-dump.");
    else if (audit->profile_count > 0)
        printf("The build used %s of the execution in the readable profiles.\n",
               share_text(used_share(audit)));
}

static int run(const struct options *options)
{
    static struct pgolens_audit audit;
    if (!audit_trees(options->arguments, options->argument_count, &audit))
        return EXIT_BAD_INPUT;
    filter(&audit.problems, options);
    filter(&audit.remarks, options);
    if (options->json)
        print_json(json_pack("{so so so so so}", "problems",
                             findings_json(&audit.problems, row_limit(options)), "remarks",
                             findings_json(&audit.remarks, row_limit(options)), "profiles",
                             json_count(audit.profile_count), "dumps", json_count(audit.dump_count),
                             "used_share", json_figure(used_share(&audit))));
    else
        print_as_text(&audit, row_limit(options));
    return audit.problems.count > 0 ? EXIT_PROBLEMS : EXIT_FINE;
}

static struct command check = {
    .name = "check",
    .rank = RANK_CHECK,
    .purpose = "is this profile whole, current and used?",
    .arguments = "DIR...",
    .description = "Looks for damaged, racy, stale, missing and unused profiles under each DIR, "
                   "and says how to mend them.  Only the dumps of the optimised build tell what "
                   "was used.  Exits with 1 if it finds a problem that passes the filters.",
    .example = "  pgolens check build\n"
               "  pgolens check build profiles    # after -fprofile-use=profiles",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_ALL,
    .run = run,
};
COMMAND(check)
