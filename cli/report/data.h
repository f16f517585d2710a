/* All that the report's page shows, as one JSON value.  It is private to the page. */
#ifndef PGOLENS_CLI_REPORT_DATA_H
#define PGOLENS_CLI_REPORT_DATA_H

#include "cli/common/dump_tree.h"
#include "cli/common/json.h"

/* TREE was read from DIRECTORY.  Returns null after a message. */
json_t *report_data(const char *directory, const struct dump_tree *tree, bool with_source);

#endif
