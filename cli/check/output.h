/* What `check` prints.  LIMIT is for the rows of each list; the totals count them all. */
#ifndef PGOLENS_CLI_CHECK_OUTPUT_H
#define PGOLENS_CLI_CHECK_OUTPUT_H

#include "lib/check/findings.h"

void print_audit(const struct pgolens_audit *audit, size_t limit);
void print_audit_json(const struct pgolens_audit *audit, size_t limit);

#endif
