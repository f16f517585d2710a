/* The decisions of a whole build, put together from its dumps. */
#ifndef PGOLENS_EXPLAIN_DECISION_LIST_H
#define PGOLENS_EXPLAIN_DECISION_LIST_H

#include "lib/dump/dump.h"

struct pgolens_listed_decision {
    struct pgolens_decision *decision;
    const struct pgolens_dump *dump;
    const char *path; /* of its source file, resolved */
};

struct pgolens_decision_list {
    size_t count;
    struct pgolens_listed_decision *items; /* by falling count */
    void *storage;
};

/* Lists the decisions in DUMPS, with four exceptions:
   - a link's record of a call that a compile decided only updates that record's outcomes, in place;
   - a site that never ran in one unit is left out if another unit lists it too;
   - what was decided for the machine code in a fat LTO object is left out if a link replaced it;
   - a link's dump is ignored once its units have been compiled again without -flto, or to fat
     objects.  WRITTEN tells that: it has each dump's mtime, and may be null. */
bool pgolens_list_decisions(struct pgolens_dump *dumps, const int64_t *written, size_t dump_count,
                            struct pgolens_decision_list *list, struct pgolens_error *error);
void pgolens_decision_list_free(struct pgolens_decision_list *list);

bool pgolens_changed_code(const struct pgolens_decision *decision);

/* The figure NAME of DECISION, or NaN. */
double pgolens_decision_figure(const struct pgolens_decision *decision, const char *name);

/* How often a call site ran.  Racing threads can leave its targets with more than its count. */
uint64_t pgolens_calls_executed(const struct pgolens_decision *decision);

/* Call sites by percentile.  The last band has those beyond the others, or with no percentile. */
enum { PGOLENS_CALL_BANDS = 4 };
extern const double pgolens_call_band_limits[PGOLENS_CALL_BANDS];

struct pgolens_call_total {
    uint64_t sites, promoted_sites, executed, removed;
};

struct pgolens_call_totals {
    struct pgolens_call_total bands[PGOLENS_CALL_BANDS], all;
};

/* Adds DECISION to TOTALS, if it is about a call. */
void pgolens_total_calls(struct pgolens_call_totals *totals,
                         const struct pgolens_decision *decision);

#endif
