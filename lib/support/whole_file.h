/* Reading and writing a binary file in one piece. */
#ifndef PGOLENS_SUPPORT_WHOLE_FILE_H
#define PGOLENS_SUPPORT_WHOLE_FILE_H

#include "pgolens/bytes.h"

/* Reads the regular file PATH into CONTENTS, which the caller frees.  A NUL follows the data. */
bool pgolens_load(const char *path, struct pgolens_bytes *contents, struct pgolens_error *error);

/* Creates PATH, which must not exist.  A failure leaves no file. */
bool pgolens_store_new(const char *path, const struct pgolens_bytes *contents,
                       struct pgolens_error *error);

/* Replaces PATH atomically, by way of the name PATH.SUFFIX, which must be the caller's alone. */
bool pgolens_store(const char *path, const char *suffix, const struct pgolens_bytes *contents,
                   struct pgolens_error *error);

/* The same for a PATH that the user named.  A device, a pipe or a link is written through, since
   renaming would replace it. */
bool pgolens_store_output(const char *path, const struct pgolens_bytes *contents,
                          struct pgolens_error *error);

/* Fills ERROR from errno, and returns false. */
bool pgolens_system_failure(struct pgolens_error *error);

#endif
