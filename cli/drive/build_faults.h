/* What can go wrong in a build under a session.  Each explain_ function is false if its fault is
   absent; otherwise it has named the fault and the cure on stderr. */
#ifndef PGOLENS_CLI_DRIVE_BUILD_FAULTS_H
#define PGOLENS_CLI_DRIVE_BUILD_FAULTS_H

#include "lib/drive/journal.h"

/* A GCC that has no plugin, or a build that was mostly Clang's. */
bool explain_wrong_compiler(const struct pgolens_journal *journal);

bool explain_nothing_compiled(const struct pgolens_journal *journal);

/* Files from training that are still in the folders which the build wrote to. */
bool explain_leftovers(const struct pgolens_journal *journal);

/* Warns of the units that no profile can help. */
void warn_of_unhelped_units(const struct pgolens_journal *journal);

bool is_instrumented_file(const char *path);

struct pgolens_folders folders_of_build(const struct pgolens_journal *journal);

#endif
