/* What the profiles tell by themselves. */
#ifndef PGOLENS_CHECK_PROFILE_HEALTH_H
#define PGOLENS_CHECK_PROFILE_HEALTH_H

#include "lib/check/findings.h"

/* Whether each profile is readable, of the right GCC, and counted right.  Sets the weights. */
void pgolens_audit_health(struct pgolens_audit *audit);

#endif
