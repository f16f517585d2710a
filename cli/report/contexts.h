/* The report's tree of calling contexts. */
#ifndef PGOLENS_CLI_REPORT_CONTEXTS_H
#define PGOLENS_CLI_REPORT_CONTEXTS_H

#include "cli/report/sources.h"

/* As `pgolens contexts` has them, for the profile and the arguments that the dumps name.  Empty if
   the build was without `contexts`, or its profile is gone. */
json_t *report_contexts_json(struct report_sources *sources);

#endif
