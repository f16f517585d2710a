/* Which plugin a compiler can load. */
#ifndef PGOLENS_CLI_DRIVE_PRELOAD_FIND_PLUGIN_H
#define PGOLENS_CLI_DRIVE_PRELOAD_FIND_PLUGIN_H

#include "lib/drive/plan.h"

/* Whether the program at PATH is GCC's driver, and not one that is only named like it. */
bool is_gcc(const char *path);

/* The full path of a plugin for the driver at COMPILER, or null.  It asks the compiler only once in
   a SESSION, and keeps the answer in that folder. */
const char *find_plugin(const char *compiler, const char *session,
                        const struct pgolens_build_plan *plan, void **pool);

#endif
