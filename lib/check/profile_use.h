/* Which compiles found no profile, and which profiles no compile used. */
#ifndef PGOLENS_CHECK_PROFILE_USE_H
#define PGOLENS_CHECK_PROFILE_USE_H

#include "lib/check/findings.h"

void pgolens_audit_use(struct pgolens_audit *audit);

/* Whether ENTRY's profile is not the one that its compile saw. */
bool pgolens_predates_profile(const struct pgolens_audited_dump *entry);

#endif
