#include "lib/pack/project.h"

#include <stdio.h>
#include <string.h>

#include "lib/summary/folder.h"
#include "lib/support/pool_append.h"
#include "lib/support/source_path.h"

/* A tree may have been copied anywhere, so its real place says nothing.  It is taken to lie below
   folders that have no names, which leave room for sources above it. */
#define NAMELESS "\1/"
#define NAMELESS_4 NAMELESS NAMELESS NAMELESS NAMELESS
#define TREE_PLACE "/" NAMELESS_4 NAMELESS_4 NAMELESS_4 NAMELESS_4

/* Undoes what -fprofile-generate=DIR does to a name. */
static char *place_of(const char *relative, void **pool)
{
    const char *name = basename(relative);
    char *text = pgolens_pool_string(pool, *name == '#' ? name : relative);
    for (char *at = text; at && *at; at++)
        if (*at == '#')
            *at = '/';
    return text ? pgolens_source_path(pool, TREE_PLACE, text) : NULL;
}

/* A map of version 1 does not say how deep the output lay.  A source without folders is then taken
   to lie beside it, or for libtool just above. */
static uint32_t depth_of(const struct pgolens_copy *copy)
{
    if (copy->has_details || strchr(copy->files[0], '/'))
        return copy->output_depth;
    return strstr(copy->relative, ".libs/") || strstr(copy->relative, ".libs#") ? 2 : 1;
}

/* Where the compiler ran, as far as the profile's own path tells. */
static const char *working_directory(const struct pgolens_copy *copy, void **pool)
{
    uint32_t depth = depth_of(copy);
    if (depth == 0)
        return TREE_PLACE;
    char *path = place_of(copy->relative, pool);
    for (char *slash = NULL; path && depth > 0 && (slash = strrchr(path + 1, '/')); depth--)
        *slash = '\0';
    return path;
}

/* The length of PATH's first folder that is not a common one, with its slash; 0 if it has none. */
static size_t top_of(const char *path)
{
    struct pgolens_folder folder;
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder.path, sizeof folder.path, "%.*s", (int)(slash - path), path);
        if (!pgolens_folder_is_common(&folder))
            return (size_t)(slash - path) + 1;
    }
    return 0;
}

static struct pgolens_project *project_of(const struct pgolens_projects *projects, const char *path)
{
    for (size_t i = 0; i < projects->count; i++)
        if (strncmp(path, projects->items[i].path, projects->items[i].top) == 0)
            return &projects->items[i];
    return NULL;
}

/* The length of the folders that A and B start with, which is at most MOST. */
static size_t shared_folders(const char *a, const char *b, size_t most)
{
    size_t shared = 0;
    for (size_t i = 0; i < most && a[i] && a[i] == b[i]; i++)
        if (a[i] == '/')
            shared = i + 1;
    return shared;
}

static bool add_path(struct pgolens_projects *projects, const char *path, void **pool)
{
    struct pgolens_project *project = path ? project_of(projects, path) : NULL;
    if (project) {
        project->root = shared_folders(project->path, path, project->root);
        return true;
    }
    size_t top = path ? top_of(path) : 0;
    if (top == 0)
        return path;
    struct pgolens_project added = {pgolens_pool_string(pool, path), top,
                                    shared_folders(path, path, SIZE_MAX)};
    return added.path && PGOLENS_PUSH(pool, projects->items, projects->count, added);
}

bool pgolens_projects_add(struct pgolens_projects *projects, const struct pgolens_copy *copy,
                          void **pool)
{
    void *scratch = NULL;
    const char *directory = working_directory(copy, &scratch);
    /* A source that was named from the working directory keeps at least that name. */
    bool whole =
        directory && (*copy->files[0] == '/' ||
                      add_path(projects, pgolens_source_path(&scratch, directory, "x"), pool));
    for (uint32_t i = 0; whole && i < copy->file_count; i++)
        if (*copy->files[i])
            whole =
                add_path(projects, pgolens_source_path(&scratch, directory, copy->files[i]), pool);
    pgolens_pool_free(&scratch);
    return whole;
}

const char *pgolens_project_name(const struct pgolens_projects *projects,
                                 const struct pgolens_copy *copy, const char *file, void **pool)
{
    if (!*file)
        return "";
    const char *directory = working_directory(copy, pool);
    const char *path = directory ? pgolens_source_path(pool, directory, file) : NULL;
    const struct pgolens_project *project = path ? project_of(projects, path) : NULL;
    if (!project)
        return path ? basename(path) : NULL;
    path += shared_folders(project->path, path, project->root);
    while (strncmp(path, NAMELESS, strlen(NAMELESS)) == 0)
        path += strlen(NAMELESS);
    return path;
}
