/* How to make GCC find a profile that lies elsewhere than it looks.  Paths are absolute. */
#ifndef PGOLENS_CHECK_PATH_ADVICE_H
#define PGOLENS_CHECK_PATH_ADVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A hash of what stays of a profile's name under any flags, such as "x" of "dir/prog-x.gcda". */
uint32_t pgolens_profile_stem(const char *path);

/* How far back from their ends two paths agree, mangled or not. */
size_t pgolens_path_likeness(const char *a, const char *b);

/* These two give text that lies in POOL, or null if memory ran out. */

/* The flags under which GCC would put WANTED's profile at ACTUAL; "" if there are none. */
const char *pgolens_path_flags(void **pool, const char *wanted, const char *actual);

/* In words, what would make a compile in DIRECTORY that looked for WANTED use ACTUAL.  Unless
   BY_FLAGS, it does not advise another folder for all profiles. */
const char *pgolens_path_advice(void **pool, const char *directory, const char *wanted,
                                const char *actual, bool by_flags);

#endif
