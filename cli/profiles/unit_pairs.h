/* The profiles of two trees, paired unit by unit. */
#ifndef PGOLENS_CLI_PROFILES_UNIT_PAIRS_H
#define PGOLENS_CLI_PROFILES_UNIT_PAIRS_H

#include "lib/support/tree.h"
#include "pgolens/unit.h"

struct unit_pair {
    const struct pgolens_tree_file *files[2]; /* null on a side that lacks the unit */
};

struct unit_pairs {
    size_t count;
    struct unit_pair *items;
};

/* Pairs files by their paths, and the rest by the functions in them.  Returns false, after saying
   what to do, if a tree holds no profile. */
bool pair_units(char *const roots[2], struct unit_pairs *pairs);

/* Reads PAIR into STORAGE, which the caller frees, and points UNITS there or at nothing.  A damaged
   file is named and dropped from PAIR. */
void read_pair(struct unit_pair *pair, struct pgolens_unit storage[2],
               const struct pgolens_unit *units[2]);

#endif
