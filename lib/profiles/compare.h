/* How two profiles of one unit differ.  docs/profiles.md defines the figures. */
#ifndef PGOLENS_PROFILES_COMPARE_H
#define PGOLENS_PROFILES_COMPARE_H

#include "lib/profiles/weight.h"

enum pgolens_difference_kind {
    PGOLENS_DIFFERENT_FUNCTION, /* shares are of all execution */
    PGOLENS_DIFFERENT_BRANCH,   /* shares are of the branch, for the way that differs most */
    PGOLENS_DIFFERENT_CALL,     /* shares are of the call, for the target that differs most */
    PGOLENS_DIFFERENCE_KINDS
};

/* Its strings last only while it is being reported. */
struct pgolens_difference {
    enum pgolens_difference_kind kind;
    const char *function, *file; /* empty where neither side has a map */
    uint32_t ident, line;
    uint32_t target; /* the line that a branch goes to, or the ident that a call does */
    double shares[2];
    double size; /* what ranks it among its kind; above 0 */
};

/* The caller zeroes it and fills the first three fields.  It goes over all pairs of units twice:
   first to weigh them, then to compare them. */
struct pgolens_comparison {
    enum pgolens_weight weight;
    void (*report)(void *context, const struct pgolens_difference *difference);
    void *context;
    double totals[2];
    double overlap;
    size_t changed_functions; /* that ran, and have another control flow on the other side */
};

/* One of the two UNITS may be null.  These fail only when memory runs out. */
bool pgolens_comparison_weigh(struct pgolens_comparison *comparison,
                              const struct pgolens_unit *const units[2]);
bool pgolens_comparison_add(struct pgolens_comparison *comparison,
                            const struct pgolens_unit *const units[2]);

#endif
