/* What the report says about the state of the profile. */
#ifndef PGOLENS_CLI_REPORT_REMARKS_H
#define PGOLENS_CLI_REPORT_REMARKS_H

#include "cli/common/dump_tree.h"
#include "cli/common/json.h"

/* [{problem, file, text}]: the damaged dumps of TREE, what `pgolens check PATH` finds, and the
   plugin's notes. */
json_t *report_remarks_json(const char *path, const struct dump_tree *tree);

#endif
