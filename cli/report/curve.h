/* The report's percentile curve, from the blocks in the dumps. */
#ifndef PGOLENS_CLI_REPORT_CURVE_H
#define PGOLENS_CLI_REPORT_CURVE_H

#include "cli/common/dump_tree.h"
#include "cli/common/json.h"

/* {points: [[percent, min_count, blocks]], cutoffs: [{name, percent, min_count}], gcc_threshold} */
json_t *report_curve_json(const struct dump_tree *tree);

#endif
