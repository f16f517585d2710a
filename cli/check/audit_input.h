/* Gathering the profiles and dumps that an audit judges.  An audit lives until the command ends. */
#ifndef PGOLENS_CLI_CHECK_AUDIT_INPUT_H
#define PGOLENS_CLI_CHECK_AUDIT_INPUT_H

#include "cli/check/exclusions.h"
#include "cli/common/dump_tree.h"
#include "lib/check/audit.h"

/* Audits the COUNT directories or packed profiles at PATHS, and the profiles that their dumps name.
   EXCLUSIONS may be null.  Returns false, after saying what to do, if there is nothing to judge. */
bool audit_trees(char *const *paths, size_t count, struct exclusions *exclusions,
                 struct pgolens_audit *audit);

/* The same for the one directory PATH, whose dumps are read already. */
bool audit_loaded_tree(const char *path, const struct dump_tree *tree, struct pgolens_audit *audit);

#endif
