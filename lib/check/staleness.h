/* How well each function still fitted its profile, and why not. */
#ifndef PGOLENS_CHECK_STALENESS_H
#define PGOLENS_CHECK_STALENESS_H

#include "lib/check/findings.h"

/* Notes the functions that have changed, and adds up the exact and the inferred weight. */
void pgolens_audit_staleness(struct pgolens_audit *audit);

#endif
