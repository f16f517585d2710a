/* Files that people give in place of a folder of profiles. */
#ifndef PGOLENS_CLI_COMMON_OTHER_FILES_H
#define PGOLENS_CLI_COMMON_OTHER_FILES_H

#include <stdbool.h>

/* If PATH is an archive or one of our own outputs, says so and what to do, and returns true. */
bool refuse_other_file(const char *path);

#endif
