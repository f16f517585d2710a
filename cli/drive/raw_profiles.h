/* The .gcda files of one `pgolens train`.  GCOV_PREFIX sends them to a folder of the session, in
   which each has the full path that it would have had. */
#ifndef PGOLENS_CLI_DRIVE_RAW_PROFILES_H
#define PGOLENS_CLI_DRIVE_RAW_PROFILES_H

#include <time.h>

#include "lib/drive/journal.h"

#define RAW_FOLDER "raw"
/* For those that a process wrote beside the objects, having lost its environment. */
#define STRAY_FOLDER "stray"

struct raw_profiles {
    size_t count, stray_count; /* the first includes the second */
    size_t earlier_count;      /* those of units that this session did not compile */
    size_t ran_count;          /* those in which a function ran */
    size_t idle_source_count;
    const char **idle_sources; /* compiled, but no code of theirs ran; the largest first */
};

/* Moves the strays that were written since BEGAN out of the tree, and looks at all. */
void collect_raw_profiles(const struct pgolens_journal *journal, struct timespec began,
                          struct raw_profiles *raw);

#endif
