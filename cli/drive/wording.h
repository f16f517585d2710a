/* Pieces of what the driving commands say.  All are harmless, and live until the command ends. */
#ifndef PGOLENS_CLI_DRIVE_WORDING_H
#define PGOLENS_CLI_DRIVE_WORDING_H

#include <stddef.h>

/* A full PATH, from the working directory if it lies there. */
const char *near_path(const char *path);

/* "a, b, c and 5 more", of full paths. */
const char *some_paths(const char *const *paths, size_t count);

/* WORD as a shell would have to be given it. */
const char *shell_word(const char *word);

#endif
