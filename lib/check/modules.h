/* Units that were linked together tell that one of them has no profile. */
#ifndef PGOLENS_CHECK_MODULES_H
#define PGOLENS_CHECK_MODULES_H

#include "lib/check/findings.h"

/* Sets `linked_with_missing` and `lacks_hottest`.  It needs the excluded profiles too. */
void pgolens_audit_find_gaps(struct pgolens_audit *audit);

/* Notes the gap, unless it is a damaged file, or the dumps tell of it and it may be small. */
void pgolens_audit_gaps(struct pgolens_audit *audit);

#endif
