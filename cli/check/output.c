#include "cli/check/output.h"

#include <math.h>
#include <string.h>

#include "cli/check/verdict.h"
#include "cli/common/demangle.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"
#include "cli/common/table.h"
#include "cli/common/text.h"
#include "lib/check/gate.h"

static json_t *findings_json(const struct pgolens_notices *list, size_t limit)
{
    json_t *array = json_array();
    for (size_t i = 0; i < list->count && i < limit; i++) {
        const struct pgolens_notice *item = &list->items[i];
        json_array_append_new(
            array, json_pack("{ss so so so so so so}", "kind", pgolens_findings[item->kind].word,
                             "file", json_text(item->file), "line",
                             item->line ? json_count(item->line) : json_null(), "function",
                             *item->function ? json_text(demangled(item->function)) : json_null(),
                             "cause", json_text(item->cause), "share", json_figure(item->share),
                             "size", item->size ? json_count(item->size) : json_null()));
    }
    return array;
}

static json_t *totals_json(const struct pgolens_notices *list)
{
    json_t *totals = json_object();
    for (enum pgolens_finding kind = 0; kind < PGOLENS_FINDING_COUNT; kind++) {
        struct pgolens_total total = pgolens_notices_total(list, kind);
        if (total.count > 0)
            json_object_set_new(totals, pgolens_findings[kind].word,
                                json_pack("{so so}", "count", json_count(total.count), "share",
                                          json_figure(total.share)));
    }
    return totals;
}

void print_audit_json(const struct pgolens_audit *audit, size_t limit)
{
    print_json(json_pack(
        "{so so s{so so} so so so so so}", "problems", findings_json(&audit->problems, limit),
        "remarks", findings_json(&audit->remarks, limit), "totals", "problems",
        totals_json(&audit->problems), "remarks", totals_json(&audit->remarks), "profiles",
        json_count(audit->profile_count), "dumps", json_count(audit->dump_count), "used_share",
        json_figure(pgolens_audit_used_share(audit)), "shares", shares_json(audit), "untrained",
        untrained_json(audit)));
}

static void print_totals(const struct pgolens_notices *list)
{
    const char *lead = "In all:";
    for (enum pgolens_finding kind = 0; kind < PGOLENS_FINDING_COUNT; kind++) {
        struct pgolens_total total = pgolens_notices_total(list, kind);
        if (total.count == 0)
            continue;
        printf("%s %s %s", lead, count_text(total.count), pgolens_findings[kind].word);
        if (total.share > 0)
            printf(" (%s)", share_text(total.share));
        lead = ",";
    }
    puts(".");
}

/* A cause follows the first row that has it, and any row whose cause is not that above it. */
static void print_findings(const char *title, const struct pgolens_notices *list, size_t limit)
{
    static const struct column columns[] = {{"share", COLUMN_NUMBER},  {"size", COLUMN_NUMBER},
                                            {"kind", COLUMN_TEXT},     {"place", COLUMN_PLACE},
                                            {"function", COLUMN_NAME}, {0}};
    struct table *table = table_new(columns, limit);
    if (list->count == 0)
        return;
    for (size_t i = 0; i < list->count && i < limit; i++) {
        const struct pgolens_notice *item = &list->items[i];
        TABLE_ROW(table, isnan(item->share) ? "" : share_text(item->share),
                  item->size ? count_text(item->size) : "", pgolens_findings[item->kind].word,
                  place_text_in(item->dump ? item->dump->directory : "", item->file, item->line),
                  item->function);
        if (i == 0 || strcmp(item->cause, item[-1].cause) != 0)
            table_remark(table, item->cause);
    }
    table_total(table, list->count);
    print_heading("%s", title);
    table_print(table);
    if (list->count > 1)
        print_totals(list);
}

void print_audit(const struct pgolens_audit *audit, size_t limit)
{
    print_findings("Problems", &audit->problems, limit);
    print_findings("Remarks", &audit->remarks, limit);
    print_heading("Found %s in %s and %s", counted(audit->problems.count, "problem"),
                  counted(audit->profile_count, "profile"), counted(audit->dump_count, "dump"));
    print_verdict(stdout, audit);
    if (audit->dump_count == 0)
        puts("To check its use too, build with -fplugin=pgolens -fprofile-use "
             "-fplugin-arg-pgolens-dump.\nccache serves an object without its dump, unless "
             "CCACHE_RECACHE=1 is set.");
    else if (audit->problems.count > 0 && pgolens_audit_is_mostly_used(audit))
        printf("With --min-used %d, these problems would be remarks.\n", PGOLENS_USUAL_MIN_USED);
}
