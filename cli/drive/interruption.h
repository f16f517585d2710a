/* Signals that would end us wait until the user's command has ended, and we have tidied up. */
#ifndef PGOLENS_CLI_DRIVE_INTERRUPTION_H
#define PGOLENS_CLI_DRIVE_INTERRUPTION_H

#include <sys/types.h>

void defer_signals(void (*before_dying)(void));

/* TARGET is as for kill: a process in our own group, or another group.  0 is none. */
void forward_signals_to(pid_t target);

void die_if_interrupted(void);

#endif
