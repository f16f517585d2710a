/* The report's wrong guesses and functions. */
#ifndef PGOLENS_CLI_REPORT_GUESSES_H
#define PGOLENS_CLI_REPORT_GUESSES_H

#include "cli/report/sources.h"
#include "lib/explain/guess_list.h"

/* {rows, total}: the worst of FINDINGS, which are LIST's. */
json_t *report_findings_json(struct report_sources *sources, const struct pgolens_guess_list *list,
                             const struct pgolens_findings *findings);

/* Each function that ran, with its loops, its blocks and its own wrong guesses. */
json_t *report_functions_json(struct report_sources *sources,
                              const struct pgolens_guess_list *list);

#endif
