/* What the dumps tell of the profiles. */
#ifndef PGOLENS_CHECK_PROFILE_USE_H
#define PGOLENS_CHECK_PROFILE_USE_H

#include "lib/check/findings.h"

/* Ties each dump to its profile. */
void pgolens_audit_match(struct pgolens_audit *audit);

/* Which profiles were used, and whether they fitted. */
void pgolens_audit_use(struct pgolens_audit *audit);

#endif
