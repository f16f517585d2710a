/* What `pgolens compare` says. */
#ifndef PGOLENS_CLI_TUNE_COMPARE_OUTPUT_H
#define PGOLENS_CLI_TUNE_COMPARE_OUTPUT_H

#include "cli/tune/workbench.h"
#include "lib/tune/comparison.h"

extern const char *const contender_titles[PGOLENS_CONTENDERS];

void print_comparison(const struct pgolens_comparison *comparison, const struct workbench *bench,
                      bool json);

#endif
