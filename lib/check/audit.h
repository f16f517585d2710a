/* Whether a profile is whole, current and used.  docs/check.md lists the findings. */
#ifndef PGOLENS_CHECK_AUDIT_H
#define PGOLENS_CHECK_AUDIT_H

#include "lib/check/findings.h"

/* Fails only when memory runs out. */
bool pgolens_audit_run(struct pgolens_audit *audit, struct pgolens_error *error);
void pgolens_audit_free(struct pgolens_audit *audit);

#endif
