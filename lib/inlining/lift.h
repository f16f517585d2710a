/* Whether a hot call that GCC refused for its size is inlined after all. */
#ifndef PGOLENS_INLINING_LIFT_H
#define PGOLENS_INLINING_LIFT_H

#include <stdbool.h>
#include <stdint.h>

/* Sizes are GCC's estimates in instructions, and times its estimates for one call. */
struct pgolens_inline_site {
    uint64_t count;
    uint64_t cutoff_count; /* the least count within the cutoff that admitted the call */
    uint64_t median_count; /* the least count within half of all execution */
    int32_t growth;        /* of the caller */
    bool last_call;        /* the callee's own copy would go */
    bool keeps_tail_call;  /* may be what lets a recursive caller end in a jump */
    double call_time;      /* of the call and the callee's body */
    double time_saved;     /* the call itself, and what the caller's arguments simplify */
    uint32_t root_size;    /* of the function that the call lies in, as GCC's inliner left it */
    int64_t root_growth;   /* what this policy has added to that function so far */
    int64_t total_growth;  /* and to all functions of the unit, or of the program under -flto */
};

struct pgolens_inline_verdict {
    bool inline_it;
    const char *reason;
};

/* How much may be inlined into one function, whose own size is ROOT_SIZE. */
uint32_t pgolens_inline_budget(uint32_t root_size);

/* A sampled program's inline stacks bound the growth, but all calls on one line match one stack. */
bool pgolens_has_room_for_stacks(uint32_t root_size);

/* Calls are taken by falling priority. */
double pgolens_inline_priority(const struct pgolens_inline_site *site);

struct pgolens_inline_verdict pgolens_decide_inline(const struct pgolens_inline_site *site);

#endif
