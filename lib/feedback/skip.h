/* Which functions skip=GLOB names. */
#ifndef PGOLENS_FEEDBACK_SKIP_H
#define PGOLENS_FEEDBACK_SKIP_H

#include "lib/arguments/arguments.h"

/* Whether any pattern matches NAME, a function's name or symbol. */
bool pgolens_skips_name(const struct pgolens_settings *asked, const char *name);

/* Whether any matches PATH, or its end from some slash on: `crypto/aes.c` is the same file wherever
   the compiler runs. */
bool pgolens_skips_path(const struct pgolens_settings *asked, const char *path);

#endif
