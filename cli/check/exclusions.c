#include "cli/check/exclusions.h"

#include <fnmatch.h>
#include <string.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/project.h"
#include "lib/support/source_path.h"

void exclude(struct exclusions *exclusions, const char *glob)
{
    struct exclusion *added = KEEP_APPEND(exclusions->items, exclusions->count);
    size_t length = strlen(glob);
    added->glob =
        keep_format("%.*s", (int)(length - (length > 1 && glob[length - 1] == '/')), glob);
}

static bool matches(const char *glob, const char *path)
{
    return fnmatch(glob, path, FNM_LEADING_DIR) == 0;
}

static bool matches_an_end(const char *glob, const char *path)
{
    bool found = matches(glob, path);
    for (const char *slash = strchr(path, '/'); slash && !found; slash = strchr(slash + 1, '/'))
        found = matches(glob, slash + 1);
    return found;
}

static bool matches_file(const char *glob, const char *directory, const char *file)
{
    const char *whole = *directory ? must(pgolens_source_path(&kept_pool, directory, file)) : file;
    return matches(glob, file) || matches(glob, whole) ||
           matches_an_end(glob, project_path(directory, file));
}

bool is_excluded(struct exclusions *exclusions, const char *directory, const char *file)
{
    bool any = false;
    for (size_t i = 0; *file && i < exclusions->count; i++) {
        struct exclusion *each = &exclusions->items[i];
        if (matches_file(each->glob, directory, file))
            any = each->matched = true;
    }
    return any;
}

void warn_of_idle_globs(const struct exclusions *exclusions)
{
    for (size_t i = 0; i < exclusions->count; i++)
        if (!exclusions->items[i].matched)
            complain("--exclude %s matches no source, profile or dump", exclusions->items[i].glob);
}
