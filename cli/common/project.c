#include "cli/common/project.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/memory.h"
#include "lib/support/source_path.h"

/* For each unit, the folder that holds both its source and its build.  Folders end with a slash. */
static const char **homes;
static size_t home_count;
static const char *project; /* null until it is asked for */

static const char *common_folder(const char *a, const char *b)
{
    int length = 1;
    for (int i = 0; a[i] && a[i] == b[i]; i++)
        length = a[i] == '/' ? i + 1 : length;
    return keep_format("%.*s", length, a);
}

void project_holds(const char *directory, const char *source)
{
    const char *path = must(pgolens_source_path(&kept_pool, directory, source));
    if (*path != '/')
        return;
    const char **home = KEEP_APPEND(homes, home_count);
    *home = common_folder(path, keep_format("%s/", directory));
    if (strcmp(*home, "/") == 0)
        *home = common_folder(path, path);
    project = NULL;
}

static int by_path(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* The folder that holds the most homes, short of the root: one source from /usr/src is left out. */
static const char *find_project(void)
{
    char here[PATH_MAX];
    const char *folder = "/";
    if (home_count == 0)
        return getcwd(here, sizeof here) ? keep_format("%s/", here) : folder;
    qsort((void *)homes, home_count, sizeof *homes, by_path);
    for (size_t first = 0, end = 1, most = 0; first < home_count; first = end++) {
        while (end < home_count && strcmp(common_folder(homes[first], homes[end]), "/") != 0)
            end++;
        if (end - first >= most) {
            most = end - first;
            folder = common_folder(homes[first], homes[end - 1]);
        }
    }
    return folder;
}

const char *project_path(const char *directory, const char *file)
{
    if (!*file || (*file != '/' && !*directory))
        return file;
    const char *path = must(pgolens_source_path(&kept_pool, directory, file));
    project = project ? project : find_project();
    size_t length = strlen(project);
    return length > 1 && strncmp(path, project, length) == 0 ? path + length : path;
}

const char *place_text_in(const char *directory, const char *file, unsigned line)
{
    file = project_path(directory, file);
    return line ? keep_format("%s:%u", file, line) : file;
}
