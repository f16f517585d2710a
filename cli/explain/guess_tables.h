/* The tables of `pgolens guesses`.  Each prints its heading and up to LIMIT rows. */
#ifndef PGOLENS_CLI_EXPLAIN_GUESS_TABLES_H
#define PGOLENS_CLI_EXPLAIN_GUESS_TABLES_H

#include "lib/explain/guess_list.h"

void print_wrong_causes(const struct pgolens_guess_list *list, size_t limit);
void print_misjudged_blocks(const struct pgolens_guess_list *list, size_t limit);
void print_function_overlaps(const struct pgolens_guess_list *list, size_t limit);
void print_loop_nests(const struct pgolens_guess_list *list, size_t limit);
void print_predictors(const struct pgolens_guess_list *list, size_t limit);

#endif
