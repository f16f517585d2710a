/* An audit's figures, in a few sentences. */
#ifndef PGOLENS_CLI_CHECK_VERDICT_H
#define PGOLENS_CLI_CHECK_VERDICT_H

#include <stdio.h>

#include "cli/common/json.h"
#include "lib/check/findings.h"

/* Says what the build used and what training never reached, as far as the audit tells. */
void print_verdict(FILE *out, const struct pgolens_audit *audit);

/* {exact, inferred, lost}, or null without dumps. */
json_t *shares_json(const struct pgolens_audit *audit);

/* {units, functions, share} */
json_t *untrained_json(const struct pgolens_audit *audit);

/* "no units", "1 unit", "2 units". */
const char *counted(size_t count, const char *noun);

#endif
