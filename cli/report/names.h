/* The names of the report's functions, each once. */
#ifndef PGOLENS_CLI_REPORT_NAMES_H
#define PGOLENS_CLI_REPORT_NAMES_H

#include "cli/common/json.h"

/* {SYMBOL: [short, full]}, for each mangled `symbol` anywhere in DATA, and those in a `path`. */
json_t *report_names_json(json_t *data);

#endif
