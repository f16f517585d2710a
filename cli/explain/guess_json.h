/* Wrong guesses as JSON, for `guesses --json` and for the report. */
#ifndef PGOLENS_CLI_EXPLAIN_GUESS_JSON_H
#define PGOLENS_CLI_EXPLAIN_GUESS_JSON_H

#include "cli/common/json.h"
#include "lib/explain/guess_list.h"

json_t *heuristics_json(const struct pgolens_wrong_guess *guess);
json_t *finding_json(const struct pgolens_guess_list *list,
                     const struct pgolens_bad_guess *finding);
json_t *listed_function_json(const struct pgolens_guess_list *list,
                             const struct pgolens_listed_function *listed);
json_t *predictors_json(const struct pgolens_guess_list *list, size_t limit);

#endif
