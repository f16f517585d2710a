/* Runs a user's command with our terminal, input and output, and with no shell in between. */
#ifndef PGOLENS_CLI_DRIVE_FOREGROUND_H
#define PGOLENS_CLI_DRIVE_FOREGROUND_H

#include <stdbool.h>

/* Gives the status that a shell would give.  A QUIET command's stdout is dropped. */
int foreground_run(char *const *words, bool quiet);

/* Waits up to SECONDS for all that the command left running.  False if some still run. */
bool foreground_await_orphans(double seconds);

#endif
