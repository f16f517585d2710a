/* What the profiles tell by themselves. */
#ifndef PGOLENS_CHECK_PROFILE_HEALTH_H
#define PGOLENS_CHECK_PROFILE_HEALTH_H

#include "lib/check/findings.h"

/* Whether each profile is readable, of the right GCC, and counted right. */
void pgolens_audit_health(struct pgolens_audit *audit);

/* Without dumps, only the units that were linked with it can tell that a profile is missing. */
void pgolens_audit_modules(struct pgolens_audit *audit);

void pgolens_audit_dominant_loop(struct pgolens_audit *audit);

#endif
