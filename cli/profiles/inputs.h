/* The trees and packed profiles that a command adds up or compares. */
#ifndef PGOLENS_CLI_PROFILES_INPUTS_H
#define PGOLENS_CLI_PROFILES_INPUTS_H

#include <jansson.h>

#include "lib/merge/copy.h"

/* Starts as {0}. */
struct inputs {
    size_t count;
    const char **paths;
    bool *is_packed;
    size_t copy_count, left_out_count;
    struct pgolens_copy **copies; /* surveyed; by input, and then by path */
    const char **left_out;
};

enum { INPUTS_WEIGHTED = 1, INPUTS_OF_ONE_GCC = 2 };

/* Reads ARGUMENTS, each of which may end in :WEIGHT if RULES say so.  A damaged file in a tree is
   named and left out.  Returns false after saying why. */
bool read_inputs(char *const *arguments, size_t count, unsigned rules, struct inputs *inputs);

/* Names the file at PATH, and adds it to those left out. */
void leave_out(struct inputs *inputs, const char *path, const char *cause);

json_t *left_out_json(const struct inputs *inputs);

/* Says that the files at FIRST and OTHER cannot be added up, and returns false. */
bool refuse_builds(const char *first, const char *other, const char *difference);

#endif
