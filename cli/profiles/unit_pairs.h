/* The profiles of two trees, paired unit by unit. */
#ifndef PGOLENS_CLI_PROFILES_UNIT_PAIRS_H
#define PGOLENS_CLI_PROFILES_UNIT_PAIRS_H

#include "lib/merge/labels.h"
#include "lib/merge/pairing.h"

struct unit_pairs {
    struct pgolens_groups groups;
    struct pgolens_labels labels[2];
};

/* Returns false, after saying what to do, if a tree holds no profile. */
bool pair_units(char *const roots[2], struct unit_pairs *pairs);

/* Reads pair NUMBER into STORAGE, which the caller frees, and points UNITS there or at nothing.
   The second gets the idents that its functions have in the first.  Gives the path of one. */
const char *read_pair(const struct unit_pairs *pairs, size_t number, struct pgolens_unit storage[2],
                      const struct pgolens_unit *units[2]);

#endif
