/* Gathering the profiles and dumps that an audit judges. */
#ifndef PGOLENS_CLI_CHECK_AUDIT_INPUT_H
#define PGOLENS_CLI_CHECK_AUDIT_INPUT_H

#include "lib/check/audit.h"

/* Audits what lies under the COUNT directories at PATHS.  Returns false, after saying what to do,
   if there is nothing to judge.  The audit lives until the command ends. */
bool audit_trees(char *const *paths, size_t count, struct pgolens_audit *audit);

#endif
