/* The few lines with which `train` and `build` end. */
#ifndef PGOLENS_CLI_DRIVE_OUTCOME_H
#define PGOLENS_CLI_DRIVE_OUTCOME_H

#include "cli/drive/plans.h"
#include "cli/drive/raw_profiles.h"

/* DEED is what was done to the file NAME, such as "wrote". */
void print_training_outcome(const struct pgolens_journal *journal, const struct raw_profiles *raw,
                            const char *deed, const char *name);

/* False, after saying why, if nothing of the profile was used. */
bool print_build_outcome(const struct pgolens_journal *journal, const struct profile_file *profile);

#endif
