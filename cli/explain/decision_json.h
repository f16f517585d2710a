/* Decisions as JSON, for `decisions --json` and for the report. */
#ifndef PGOLENS_CLI_EXPLAIN_DECISION_JSON_H
#define PGOLENS_CLI_EXPLAIN_DECISION_JSON_H

#include "cli/common/json.h"
#include "lib/explain/decision_list.h"

json_t *decision_json(const struct pgolens_listed_decision *item);
json_t *call_totals_json(const struct pgolens_call_totals *totals);

#endif
