#include "cli/report/remarks.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/check/audit_input.h"
#include "cli/common/demangle.h"
#include "cli/common/memory.h"
#include "cli/common/table.h"

static void add_remark(json_t *remarks, bool problem, const char *file, const char *text)
{
    json_array_append_new(remarks, json_pack("{sb so so}", "problem", problem, "file",
                                             json_text(file), "text", json_text(text)));
}

static bool is_damaged_dump(const struct dump_tree *tree, const char *path)
{
    for (size_t i = 0; i < tree->damaged_count; i++)
        if (!strcmp(tree->damaged[i].path, path))
            return true;
    return false;
}

static void add_notices(json_t *remarks, bool problem, const struct pgolens_notices *notices,
                        const struct dump_tree *tree)
{
    for (size_t i = 0; i < notices->count; i++) {
        const struct pgolens_notice *notice = &notices->items[i];
        if (!is_damaged_dump(tree, notice->file))
            add_remark(remarks, problem, place_text(notice->file, notice->line),
                       *notice->function
                           ? keep_format("%s: %s", demangled(notice->function), notice->cause)
                           : notice->cause);
    }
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

json_t *report_remarks_json(const char *path, const struct dump_tree *tree)
{
    static struct pgolens_audit audit;
    json_t *remarks = json_array();
    for (size_t i = 0; i < tree->damaged_count; i++)
        add_remark(remarks, true, tree->damaged[i].path,
                   keep_format("left out: %s", tree->damaged[i].error.message));
    if (can_audit(path, tree) && audit_trees((char *[]){keep_format("%s", path)}, 1, &audit)) {
        add_notices(remarks, true, &audit.problems, tree);
        add_notices(remarks, false, &audit.remarks, tree);
    }
    for (const struct pgolens_dump *dump = tree->dumps; dump < tree->dumps + tree->count; dump++)
        for (size_t i = 0; i < dump->note_count; i++)
            add_remark(remarks, false, dump->source, dump->notes[i]);
    return remarks;
}
