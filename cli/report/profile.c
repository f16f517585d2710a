#include "cli/report/profile.h"

#include <math.h>
#include <sys/stat.h>

#include "cli/check/audit_input.h"
#include "cli/check/verdict.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"
#include "lib/check/gate.h"

/* A place is a link to its source, except in code that never ran, whose text is left out. */
static json_t *notice_json(struct report_sources *sources, bool problem, const char *kind,
                           const struct pgolens_notice *notice)
{
    const char *file = project_path(notice->dump ? notice->dump->directory : "", notice->file);
    json_t *json = must(json_pack("{sb ss so so so so so so}", "problem", problem, "kind", kind,
                                  "file", json_text(file), "line", json_count(notice->line),
                                  "symbol", json_text(notice->function), "cause",
                                  json_text(notice->cause), "share", json_figure(notice->share),
                                  "size", notice->size ? json_count(notice->size) : json_null()));
    if (notice->dump && notice->line && notice->kind != PGOLENS_FINDING_UNTRAINED)
        report_located(sources, json, notice->dump, notice->file);
    return json;
}

static void add_notices(struct report_sources *sources, json_t *array, bool problem,
                        const struct pgolens_notices *list)
{
    for (const struct pgolens_notice *each = list->items; each < list->items + list->count; each++)
        json_array_append_new(
            array, notice_json(sources, problem, pgolens_findings[each->kind].word, each));
}

static json_t *plain_notice_json(bool problem, const char *kind, const struct pgolens_dump *dump,
                                 const char *file, const char *cause)
{
    struct pgolens_notice notice = {
        .file = file, .cause = cause, .dump = dump, .function = "", .share = NAN};
    return notice_json(NULL, problem, kind, &notice);
}

/* An audit takes a directory with the plugin's dumps; a stock dump names no compiler. */
static bool can_audit(const char *path, const struct dump_tree *tree)
{
    struct stat status;
    bool any_of_ours = false;
    for (size_t i = 0; i < tree->count; i++)
        any_of_ours |= *tree->dumps[i].compiler != '\0';
    return any_of_ours && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

json_t *report_profile_json(struct report_sources *sources, const char *path)
{
    static struct pgolens_audit audit;
    const struct dump_tree *tree = sources->tree;
    json_t *notices = json_array();
    bool checked = can_audit(path, tree) && audit_loaded_tree(path, tree, &audit);
    for (size_t i = 0; !checked && i < tree->damaged_count; i++)
        json_array_append_new(notices,
                              plain_notice_json(true, "unreadable", NULL, tree->damaged[i].path,
                                                tree->damaged[i].error.message));
    add_notices(sources, notices, true, &audit.problems);
    add_notices(sources, notices, false, &audit.remarks);
    for (const struct pgolens_dump *dump = tree->dumps; dump < tree->dumps + tree->count; dump++)
        for (size_t i = 0; i < dump->note_count; i++)
            json_array_append_new(
                notices, plain_notice_json(false, "note", dump, dump->source, dump->notes[i]));
    return json_pack("{sb so so so sb}", "checked", checked, "notices", notices, "shares",
                     shares_json(&audit), "untrained", untrained_json(&audit), "mostly_used",
                     pgolens_audit_is_mostly_used(&audit));
}
