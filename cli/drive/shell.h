/* Runs a user's command, quietly, and times it. */
#ifndef PGOLENS_CLI_DRIVE_SHELL_H
#define PGOLENS_CLI_DRIVE_SHELL_H

#include <stdbool.h>

struct shell_run {
    double wall_seconds, cpu_seconds; /* the latter with all that it waited for */
    char last_line[256];              /* of its stdout, leaving out blank ones */
};

/* If COMMAND fails, says that the WHAT failed, and shows the end of its output. */
bool shell_run(const char *what, const char *command, struct shell_run *run);

double monotonic_seconds(void);

#endif
