/* Which targets of an indirect call are worth a guard.  docs/calls.md explains the cost. */
#ifndef PGOLENS_CALLS_GUARDS_H
#define PGOLENS_CALLS_GUARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A target of up to this many instructions is expected to be inlined. */
enum { PGOLENS_MOST_INLINED_SIZE = 40 };

enum pgolens_call_reach {
    PGOLENS_REACH_NONE,     /* it cannot be called directly */
    PGOLENS_REACH_DIRECT,   /* it can, but the compiler will not see its body */
    PGOLENS_REACH_INLINABLE /* its size decides */
};

enum pgolens_call_verdict {
    PGOLENS_CALL_PROMOTE,
    PGOLENS_CALL_OUT_OF_REACH,
    PGOLENS_CALL_TOO_RARE,
    PGOLENS_CALL_TOO_MANY,
    PGOLENS_CALL_NO_GAIN
};

struct pgolens_call_target {
    uint64_t count;
    uint32_t size; /* in instructions */
    enum pgolens_call_reach reach;
    enum pgolens_call_verdict verdict; /* the answer */
};

struct pgolens_call_site {
    uint64_t count;   /* all calls, those to targets that are not listed too */
    double miss_rate; /* of a predictor of its targets; negative if it was not measured */
    uint32_t most_targets;
    bool forced; /* promote whatever the cost */
    size_t target_count;
    struct pgolens_call_target *targets; /* by falling count, which is the order of the guards */
};

/* SITE's count, or the sum of its targets' where racing threads have made that larger. */
uint64_t pgolens_calls_made(const struct pgolens_call_site *site);

/* Sets each target's verdict.  Returns the cycles that an average call saves. */
double pgolens_choose_guards(struct pgolens_call_site *site);

/* The least count at which a call that was promoted with COUNT is a candidate for inlining, given
   that its site is within ICP_COUNT; or PGOLENS_NO_COUNT. */
uint64_t pgolens_promoted_inline_cutoff(uint64_t count, uint32_t callee_size, uint64_t icp_count);

#endif
