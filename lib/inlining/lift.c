#include "lib/inlining/lift.h"

/* The budget of LLVM's pre-inliner. */
enum { BUDGET_PER_INSTRUCTION = 12, LEAST_BUDGET = 100, MOST_BUDGET = 50000 };

/* Past this, a copy costs more in the instruction cache and in spills than any call. */
enum { MOST_GROWTH = 600 };

/* What GCC's estimate of a call leaves out: saved registers, and values that memory must carry. */
static const double hidden_call_time = 6;

/* A call that saves less of its own time than this is lost in its callee. */
static const double least_share_saved = 0.04;

/* A call right at its cutoff may add this many instructions for each unit of time that it saves;
   one that runs ten times as often, ten times as many. */
static const double growth_per_time_saved = 2;

/* Where all counts are alike, the call at the cutoff is also the hottest.  So the cutoff is taken
   to lie at least this factor below the median. */
static const double least_spread = 16;

/* Copies compete for the same caches and predictors.  When this many instructions have been added,
   about what fits the first-level cache, the next costs twice as much. */
static const double growth_that_doubles_price = 8000;

uint32_t pgolens_inline_budget(uint32_t root_size)
{
    uint64_t budget = (uint64_t)root_size * BUDGET_PER_INSTRUCTION;
    return budget < LEAST_BUDGET ? LEAST_BUDGET : budget > MOST_BUDGET ? MOST_BUDGET : budget;
}

bool pgolens_has_room_for_stacks(uint32_t root_size)
{
    return root_size <= MOST_BUDGET;
}

static double saving_of(const struct pgolens_inline_site *site)
{
    return (site->time_saved > 0 ? site->time_saved : 0) + hidden_call_time;
}

double pgolens_inline_priority(const struct pgolens_inline_site *site)
{
    return (double)site->count * saving_of(site) / (site->growth > 1 ? site->growth : 1);
}

struct pgolens_inline_verdict pgolens_decide_inline(const struct pgolens_inline_site *site)
{
    typedef struct pgolens_inline_verdict verdict;
    if (site->growth <= 0)
        return (verdict){true, "the body is no larger than the call"};
    if (site->keeps_tail_call && site->growth <= MOST_GROWTH)
        return (verdict){true, "stock GCC would inline it, and a tail call may depend on that"};
    /* However small the caller, it has room for one call. */
    if (site->root_growth > 0 &&
        site->root_growth + site->growth > pgolens_inline_budget(site->root_size))
        return (verdict){false, "the caller's budget is spent"};
    if (saving_of(site) < least_share_saved * site->call_time)
        return (verdict){false, "the call is a tiny part of the callee's time"};
    if (site->last_call)
        return (verdict){true, "the callee's own copy goes"};
    if (site->growth > MOST_GROWTH)
        return (verdict){false, "the callee is too large to copy"};
    double price = (double)site->median_count / least_spread;
    if (price > (double)site->cutoff_count)
        price = (double)site->cutoff_count;
    if (pgolens_inline_priority(site) * growth_per_time_saved < price)
        return (verdict){false, "the time saved does not pay for the size"};
    if (pgolens_inline_priority(site) * growth_per_time_saved <
        price * (1 + (double)site->total_growth / growth_that_doubles_price))
        return (verdict){false, "the hot code as a whole has grown too much"};
    return (verdict){true, "the time saved pays for the size"};
}
