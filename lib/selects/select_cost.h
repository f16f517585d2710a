/* Branch or conditional move: the cost of both forms of one site.  docs/selects.md explains. */
#ifndef PGOLENS_SELECTS_SELECT_COST_H
#define PGOLENS_SELECTS_SELECT_COST_H

#include "lib/selects/recurrence.h"

enum pgolens_select_model { PGOLENS_MODEL_BASIC, PGOLENS_MODEL_LATENCY };

struct pgolens_machine {
    double issue_width;
    double penalty; /* cycles lost to a mispredicted branch */
};

/* Work is counted in issue slots: a simple operation takes one. */
struct pgolens_select_site {
    double taken; /* the share of executions that take the first arm */
    bool miss_rate_known;
    double miss_rate;

    double arm_work[2];
    uint32_t phi_count;
    double select_work; /* all that replaces the branch, both arms included */

    /* The loop round the site; without one, a "trip" is one execution of the site. */
    bool whole_loop_seen; /* no call or memory can carry the results round it unseen */
    double runs_per_trip; /* of the site */
    double other_work;    /* for each trip, outside the arms */
    struct pgolens_recurrence recurrence;
};

enum pgolens_form { PGOLENS_FORM_LEFT, PGOLENS_FORM_SELECT, PGOLENS_FORM_BRANCH };

struct pgolens_select_verdict {
    enum pgolens_form form;
    const char *reason;
    double miss_rate;                /* that the costs are for */
    double select_cost, branch_cost; /* for one execution; the latency model gives cycles */
};

struct pgolens_select_verdict pgolens_decide_select(const struct pgolens_select_site *site,
                                                    enum pgolens_select_model model,
                                                    const struct pgolens_machine *machine);

/* GCC takes a loop with two latches for two loops, which hides the branch between them. */
bool pgolens_is_worth_merging_loops(double miss_rate);

/* Jump threading destroys a site whose result is tested within this many uses. */
enum { PGOLENS_MOST_USES_TO_CONDITION = 12 };

/* The latency of a load that misses the private caches, and all caches, at these rates. */
double pgolens_load_latency(double cache_miss_rate, double memory_rate);

#endif
