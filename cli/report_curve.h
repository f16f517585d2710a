/* The report's percentile curve, from the blocks in the dumps. */
#ifndef PGOLENS_CLI_REPORT_CURVE_H
#define PGOLENS_CLI_REPORT_CURVE_H

#include "dump_tree.h"
#include "json.h"

/* {points: [[percent, min_count, blocks]], cutoffs: [{name, percent, min_count}], gcc_threshold} */
json_t *report_curve_json(const struct dump_tree *tree);

#endif
