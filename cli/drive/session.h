/* A temporary folder and an environment, through which every compiler that we or our children
   start gets its flags and reports back.  The functions say why if they fail. */
#ifndef PGOLENS_CLI_DRIVE_SESSION_H
#define PGOLENS_CLI_DRIVE_SESSION_H

#include "lib/drive/journal.h"

/* Makes the folder, which is removed at exit. */
bool session_open(void);

/* For a command that ends by a signal. */
void session_close(void);

/* Leaves the folder behind at exit. */
void session_keep(void);

/* The full path of NAME in the folder. */
const char *session_path(const char *name);

/* Until session_leave, compilers follow PLAN, of which the phase and the arguments are read. */
bool session_enter(const struct pgolens_build_plan *plan);

/* Restores the environment, and tells what they did. */
bool session_leave(struct pgolens_journal *journal);

/* The working directory, as the journal would spell it. */
const char *session_directory(void);

#endif
