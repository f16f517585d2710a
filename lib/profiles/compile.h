/* What a unit map records of its compile, so that an edit can be told from other flags. */
#ifndef PGOLENS_PROFILES_COMPILE_H
#define PGOLENS_PROFILES_COMPILE_H

#include "pgolens/bytes.h"

/* Adds OPTION, as the compiler proper was given it, to the text FLAGS if it can change a function's
   control flow.  A macro's value is left out where it may be a path or a time. */
void pgolens_note_flag(struct pgolens_bytes *flags, const char *option);

/* A hash of the file at PATH, the same for either kind of line end; 0 if it cannot be read. */
uint64_t pgolens_source_hash(const char *path);

/* The map's `output_depth` for an output of this NAME. */
uint32_t pgolens_output_depth(const char *name);

#endif
