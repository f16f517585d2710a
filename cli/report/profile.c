#include "cli/report/profile.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/check/audit_input.h"
#include "cli/common/memory.h"
#include "cli/common/table.h"

static json_t *notice_json(bool problem, const struct pgolens_notice *notice)
{
    return must(json_pack("{sb so so so so so}", "problem", problem, "kind",
                          json_text(notice->kind), "file", json_text(place_text(notice->file, 0)),
                          "line", json_count(notice->line), "symbol", json_text(notice->function),
                          "cause", json_text(notice->cause)));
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
    bool checked =
        can_audit(path, tree) && audit_trees((char *[]){keep_format("%s", path)}, 1, &audit);
    for (size_t i = 0; !checked && i < tree->damaged_count; i++)
        json_array_append_new(
            notices,
            notice_json(true, &(struct pgolens_notice){"unreadable", tree->damaged[i].path,
                                                       tree->damaged[i].error.message, "", 0}));
    for (size_t i = 0; i < audit.problems.count; i++)
        json_array_append_new(notices, notice_json(true, &audit.problems.items[i]));
    for (size_t i = 0; i < audit.remarks.count; i++)
        json_array_append_new(notices, notice_json(false, &audit.remarks.items[i]));
    for (const struct pgolens_dump *dump = tree->dumps; dump < tree->dumps + tree->count; dump++)
        for (size_t i = 0; i < dump->note_count; i++)
            json_array_append_new(
                notices, notice_json(false, &(struct pgolens_notice){"note", dump->source,
                                                                     dump->notes[i], "", 0}));
    return json_pack("{sb so}", "checked", checked, "notices", notices);
}
