/* Which units were linked together, and which ran together.  docs/summary.md has the rules. */
#ifndef PGOLENS_SUMMARY_PROGRAMS_H
#define PGOLENS_SUMMARY_PROGRAMS_H

#include "lib/profiles/digest.h"
#include "lib/support/number_set.h"
#include "pgolens/summary.h"

/* A cohort is the units that lie in exactly the same modules.  Working on cohorts keeps the cost
   near linear when many programs share many units.  Everything is numbered from 0. */
struct pgolens_programs {
    uint32_t cohort_count, program_count;
    uint32_t *cohort_of;               /* by unit */
    struct pgolens_coverage *coverage; /* by cohort */
    struct pgolens_set cohort_units, cohort_modules, cohort_programs, program_cohorts;
    void *storage;
};

/* UNITS are sorted by key.  Fails only when memory runs out; free PROGRAMS either way. */
bool pgolens_programs_find(const struct pgolens_digest *units, uint32_t unit_count,
                           struct pgolens_programs *programs);
void pgolens_programs_free(struct pgolens_programs *programs);

#endif
