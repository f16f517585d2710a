/* Names a tree's source files relative to their project, which is the deepest folder that holds
   them all.  Where that is one like /home or /usr, each folder in it is a project of its own. */
#ifndef PGOLENS_PACK_PROJECT_H
#define PGOLENS_PACK_PROJECT_H

#include "lib/merge/copy.h"

/* For one tree.  Starts as {0}. */
struct pgolens_projects {
    size_t count;
    struct pgolens_project {
        const char *path; /* that of one file in it */
        size_t top, root; /* how much of that all its files share at least, and in fact */
    } * items;
};

/* Takes note of COPY's files.  False when memory runs out. */
bool pgolens_projects_add(struct pgolens_projects *projects, const struct pgolens_copy *copy,
                          void **pool);

/* FILE, as COPY spells it, relative to its project.  Null when memory runs out. */
const char *pgolens_project_name(const struct pgolens_projects *projects,
                                 const struct pgolens_copy *copy, const char *file, void **pool);

#endif
