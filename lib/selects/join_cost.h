/* Whether `a && b` is one branch, with both tests always made, or two.  `a || b` is the same with
   the outcomes swapped. */
#ifndef PGOLENS_SELECTS_JOIN_COST_H
#define PGOLENS_SELECTS_JOIN_COST_H

#include "lib/selects/select_cost.h"

/* Work is counted in issue slots, as for a select. */
struct pgolens_join_site {
    double first_share;  /* of executions that go on to the second test */
    double second_share; /* of those, that pass it too */
    double first_miss_rate, second_miss_rate;
    double second_work;    /* of the second test where it stands */
    double hoisted_work;   /* of the second test, made harmless */
    double second_latency; /* from the first test's outcome to the second's, once hoisted */
    bool may_become_select;
    double select_work; /* of that select */
};

struct pgolens_join_verdict {
    bool join;
    const char *reason;
    double miss_rate;               /* of the one branch */
    double joined_cost, apart_cost; /* cycles for one execution */
};

struct pgolens_join_verdict pgolens_decide_join(const struct pgolens_join_site *site,
                                                const struct pgolens_machine *machine);

#endif
