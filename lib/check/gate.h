/* From an audit's findings to the verdict that a user asked for. */
#ifndef PGOLENS_CHECK_GATE_H
#define PGOLENS_CHECK_GATE_H

#include "lib/check/findings.h"
#include "pgolens/percent.h"

/* If the build used LEAST of the execution, the problems that only cost use become remarks.
   Otherwise that is one more problem, of the tree at PATH. */
void pgolens_audit_demand(struct pgolens_audit *audit, pgolens_percent least, const char *path);

enum { PGOLENS_USUAL_MIN_USED = 95 };

/* Whether to demand that many percent would leave no problem. */
bool pgolens_audit_is_mostly_used(const struct pgolens_audit *audit);

/* By falling share, and then by falling size.  Those whose share is not known come first. */
void pgolens_notices_sort(struct pgolens_notices *list);

struct pgolens_total {
    size_t count;
    double share; /* NaN if that of a row is */
};

struct pgolens_total pgolens_notices_total(const struct pgolens_notices *list,
                                           enum pgolens_finding kind);

#endif
