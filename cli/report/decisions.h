/* The report's decisions. */
#ifndef PGOLENS_CLI_REPORT_DECISIONS_H
#define PGOLENS_CLI_REPORT_DECISIONS_H

#include "cli/report/sources.h"
#include "lib/explain/decision_list.h"

/* {rows, calls, kinds, actions}: the rows that changed code come first, and the last two say what
   their words mean. */
json_t *report_decisions_json(struct report_sources *sources,
                              const struct pgolens_decision_list *list);

#endif
