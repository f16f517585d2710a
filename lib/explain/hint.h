/* Whether a profile contradicts a programmer's branch hint. */
#ifndef PGOLENS_EXPLAIN_HINT_H
#define PGOLENS_EXPLAIN_HINT_H

#include <stdbool.h>
#include <stdint.h>

/* A hint about one way out of a branch, added up over the copies that inlining made of it. */
struct pgolens_hint {
    double promised; /* the probability that it gives that way */
    unsigned ways;   /* out of the branch: more than two for a switch */
    uint64_t reached, taken;
};

/* The share of executions that went that way. */
double pgolens_hint_measured(const struct pgolens_hint *hint);

/* Whether the branch is hot, and goes against the hint.  A hint that is right, though less often
   than promised, is not contradicted: taking it out would not help. */
bool pgolens_hint_contradicted(const struct pgolens_hint *hint, uint64_t hot_count);

#endif
