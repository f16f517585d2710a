/* The globs of --exclude. */
#ifndef PGOLENS_CLI_CHECK_EXCLUSIONS_H
#define PGOLENS_CLI_CHECK_EXCLUSIONS_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
struct exclusions {
    size_t count;
    struct exclusion {
        const char *glob;
        bool matched;
    } * items;
};

void exclude(struct exclusions *exclusions, const char *glob);

/* Whether a glob matches FILE, as a compiler in DIRECTORY spelled it, or a folder that holds it.
   Within the project, a glob may start at any folder. */
bool is_excluded(struct exclusions *exclusions, const char *directory, const char *file);

void warn_of_idle_globs(const struct exclusions *exclusions);

#endif
