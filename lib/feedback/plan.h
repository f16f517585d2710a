/* The plan: what one unit's passes go by.  It is the unit's arguments, and its cutoffs as counts. */
#ifndef PGOLENS_FEEDBACK_PLAN_H
#define PGOLENS_FEEDBACK_PLAN_H

#include "lib/arguments/arguments.h"

struct pgolens_plan {
    uint64_t unit; /* the key of its profile */

    /* The least count within each cutoff, or PGOLENS_NO_COUNT. */
    uint64_t hot_count, icp_count, select_count, inline_count, median_count;

    uint64_t trim_count;  /* code below it may not grow */
    uint64_t cold_below;  /* a function with no count that reaches it is cold */
    uint64_t count_scale; /* GCC's counts for each execution or sample */
    struct pgolens_settings asked;
};

/* Gives the least count within PERCENT.  KEY is the argument that asks for it, or null. */
typedef uint64_t pgolens_least_count(const char *key, pgolens_percent percent, const void *profile);

/* GCC's own least hot count, and whether a --param has set it. */
struct pgolens_gcc_threshold {
    uint64_t count;
    bool set_by_user;
};

/* Sets PLAN's cutoffs from its arguments. */
void pgolens_set_cutoffs(struct pgolens_plan *plan, struct pgolens_gcc_threshold gcc,
                         pgolens_least_count *least_count, const void *profile);

/* The least count that GCC's passes are to take as hot. */
uint64_t pgolens_hot_threshold(const struct pgolens_plan *plan, struct pgolens_gcc_threshold gcc);

/* One hot threshold serves a whole link.  Whether ONE's goes before OTHER's. */
bool pgolens_is_hotter_plan(const struct pgolens_plan *one, const struct pgolens_plan *other);

/* hot=gcc asks for GCC's own idea of what is hot, and so for its layout too. */
bool pgolens_may_change_layout(const struct pgolens_settings *asked);

#endif
