/* What `pgolens tune` says. */
#ifndef PGOLENS_CLI_TUNE_TUNE_OUTPUT_H
#define PGOLENS_CLI_TUNE_TUNE_OUTPUT_H

#include "lib/tune/tune.h"

/* SETTING as the compiler's flags, with a space between them. */
const char *setting_flags(const struct pgolens_setting *setting);

/* Progress, on stderr, when SPENT of the BUDGET's seconds are over. */
void show_trial(const struct pgolens_trial *trial, double spent, double budget);
void show_confirmation(const struct pgolens_setting *best, unsigned pairs, double spent,
                       double budget);

/* Why TUNING has no answer, on stderr; false if it has one.  PROFILE is that of -p, or null. */
bool explain_failed_tuning(const struct pgolens_tuning *tuning, const char *profile);

void print_tuning(const struct pgolens_tuning *tuning, const char *profile, bool json);

#endif
