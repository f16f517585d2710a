/* pgolens summary, for a sampled profile. */
#ifndef PGOLENS_CLI_SAMPLED_SUMMARY_H
#define PGOLENS_CLI_SAMPLED_SUMMARY_H

#include "cli/common/command.h"
#include "pgolens/percent.h"

/* Whether PATH is a file, or a directory with sampled profiles and no others. */
bool names_sampled_profile(const char *path);

/* Gives the exit status. */
int summarise_samples(const struct options *options, const pgolens_percent *cutoffs, size_t count);

#endif
