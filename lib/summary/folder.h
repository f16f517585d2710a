/* What a folder's place and contents say about the project it belongs to.  Paths are absolute and
   free of links, as realpath gives them. */
#ifndef PGOLENS_SUMMARY_FOLDER_H
#define PGOLENS_SUMMARY_FOLDER_H

#include <limits.h>
#include <stdbool.h>

struct pgolens_folder {
    char path[PATH_MAX];
};

/* Resolves PATH, taken from BASE if it is relative and BASE is not null.  Sets errno on failure. */
bool pgolens_folder_resolve(const char *base, const char *path, struct pgolens_folder *folder);

/* Whether INNER is OUTER or lies below it. */
bool pgolens_folder_contains(const struct pgolens_folder *outer,
                             const struct pgolens_folder *inner);

/* A home directory, /, /tmp and their like: it holds many projects, or none. */
bool pgolens_folder_is_common(const struct pgolens_folder *folder);

/* Moves to the parent, unless that is common or FOLDER is the top of a checkout. */
bool pgolens_folder_climb(struct pgolens_folder *folder);

/* Climbs to the top of the build tree around FOLDER, if a build system has marked one. */
bool pgolens_folder_climb_to_build_top(struct pgolens_folder *folder);

/* Climbs as long as a makefile above runs `make` in the folder below.  False if it did not move. */
bool pgolens_folder_climb_makefiles(struct pgolens_folder *folder);

#endif
