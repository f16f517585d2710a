/* Which profiles and dumps belong together, and which of them an audit judges. */
#ifndef PGOLENS_CHECK_SCOPE_H
#define PGOLENS_CHECK_SCOPE_H

#include "lib/check/findings.h"

/* Ties each dump to its profile, and excludes the build system's probe programs.  Where one of a
   pair is excluded, the other is too. */
void pgolens_audit_match(struct pgolens_audit *audit);

/* Takes what is excluded out of the audit's arrays. */
void pgolens_audit_narrow(struct pgolens_audit *audit);

#endif
