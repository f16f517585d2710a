#include "lib/calls/guards.h"

#include "lib/support/saturate.h"
#include "pgolens/summary.h"

/* In cycles. */
static const double guard_cost = 0.5;      /* a comparison and a predicted branch */
static const double direct_saving = 2;     /* of a direct call over a predicted indirect one */
static const double inlining_saving = 4;   /* the call, the return and the moves around them */
static const double miss_penalty = 25;     /* for guard and call alike, with the pointer's loads */
static const double size_price = 1. / 256; /* what an added instruction must save in each call */

/* In instructions. */
enum { GUARD_SIZE = 6 };

/* A rarer target says more about the training input than about the program. */
static const double least_share = 0.05;

/* Stands in for a measurement: half way between a pattern and pure chance. */
static const double assumed_irregularity = 0.5;

/* Which of many targets are the usual ones depends on the input.  Up to this many are taken to be
   the program's own choice; with so many more, half of the calls are taken to go otherwise. */
enum { MOST_STABLE_TARGETS = 3, TARGETS_FOR_HALF_DRIFT = 8 };

/* But no more than this multiple of the calls that missed the main target in training. */
static const double most_drift_per_exception = 4;

/* The calls as production is expected to make them. */
struct outlook {
    double total;   /* in training */
    double targets; /* those that are not listed count as one more */
    double unlisted;
    double drift; /* the share of calls that go to any of the targets alike, in random order */
};

/* The calls that no guard has caught so far, as shares of all. */
struct remainder {
    double share;
    double squares; /* the sum of its targets' squared shares */
};

uint64_t pgolens_calls_made(const struct pgolens_call_site *site)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < site->target_count; i++)
        sum = pgolens_add_counts(sum, site->targets[i].count);
    return sum > site->count ? sum : site->count;
}

/* With targets in random order, an indirect call misses whenever the target changes. */
static double chance_call_misses(struct remainder left)
{
    return left.share > 1e-9 ? left.share - left.squares / left.share : 0;
}

/* A guard does better than repeating its last outcome, and worse than taking the likelier. */
static double chance_guard_misses(double share, struct remainder left)
{
    double others = left.share > share ? left.share - share : 0;
    double at_best = share < others ? share : others;
    double at_worst = 2 * share * others / (share + others);
    return (at_best + at_worst) / 2;
}

/* 0 where the order of the targets is foreseen, 1 where only their shares are. */
static double irregularity(const struct pgolens_call_site *site, double top_share)
{
    if (site->miss_rate < 0)
        return assumed_irregularity;
    return site->miss_rate < 1 - top_share ? site->miss_rate / (1 - top_share) : 1;
}

/* What SHARE of all calls save by reaching TARGET directly, less the price of the code. */
static double saving(const struct pgolens_call_target *target, double share)
{
    double direct = share * direct_saving - GUARD_SIZE * size_price;
    if (target->reach != PGOLENS_REACH_INLINABLE || target->size > PGOLENS_MOST_INLINED_SIZE)
        return direct;
    return direct + share * inlining_saving - target->size * size_price;
}

/* Marks the targets that may have a guard for promotion, and the others with the reason. */
static void shortlist(struct pgolens_call_site *site, double total)
{
    uint32_t listed = 0;
    for (size_t i = 0; i < site->target_count; i++) {
        struct pgolens_call_target *target = &site->targets[i];
        if (target->reach == PGOLENS_REACH_NONE)
            target->verdict = PGOLENS_CALL_OUT_OF_REACH;
        else if (!target->count || (!site->forced && (double)target->count / total < least_share))
            target->verdict = PGOLENS_CALL_TOO_RARE;
        else if (listed++ >= site->most_targets)
            target->verdict = PGOLENS_CALL_TOO_MANY;
        else
            target->verdict = PGOLENS_CALL_PROMOTE;
    }
}

static struct outlook outlook_of(const struct pgolens_call_site *site, double total)
{
    double unlisted = total;
    for (size_t i = 0; i < site->target_count; i++)
        unlisted -= (double)site->targets[i].count;
    double targets = (double)site->target_count + (unlisted >= 1);
    double beyond = targets > MOST_STABLE_TARGETS ? targets - MOST_STABLE_TARGETS : 0;
    double drift = beyond / (beyond + TARGETS_FOR_HALF_DRIFT);
    double most = most_drift_per_exception * (1 - (double)site->targets[0].count / total);
    return (struct outlook){total, targets, unlisted, drift < most ? drift : most};
}

static double share_of(const struct outlook *outlook, double count)
{
    return (1 - outlook->drift) * count / outlook->total + outlook->drift / outlook->targets;
}

static struct remainder all_calls(const struct pgolens_call_site *site,
                                  const struct outlook *outlook)
{
    double unlisted = outlook->unlisted >= 1 ? share_of(outlook, outlook->unlisted) : 0;
    double squares = unlisted * unlisted;
    for (size_t i = 0; i < site->target_count; i++) {
        double share = share_of(outlook, (double)site->targets[i].count);
        squares += share * share;
    }
    return (struct remainder){1, squares};
}

double pgolens_choose_guards(struct pgolens_call_site *site)
{
    double total = (double)pgolens_calls_made(site);
    shortlist(site, total);
    if (site->target_count == 0 || total == 0)
        return 0;
    double call_chance = irregularity(site, (double)site->targets[0].count / total);
    struct outlook outlook = outlook_of(site, total);
    call_chance += outlook.drift * (1 - call_chance);
    /* Processors learn longer patterns of branches than of targets; nobody learns pure chance. */
    double guard_chance = call_chance * (1 + call_chance) / 2;
    struct remainder left = all_calls(site, &outlook);
    /* The overhead of a mispredicted call is hidden by the recovery, so it is not saved. */
    double foreseen = 1 - call_chance * chance_call_misses(left);
    double gain = 0, best_gain = 0;
    size_t best_end = 0;
    /* A guard that loses alone may win with those after it, so every length is tried. */
    for (size_t i = 0; i < site->target_count; i++) {
        if (site->targets[i].verdict != PGOLENS_CALL_PROMOTE)
            continue;
        double share = share_of(&outlook, (double)site->targets[i].count);
        struct remainder after = {left.share - share, left.squares - share * share};
        double misses = guard_chance * chance_guard_misses(share, left) +
                        call_chance * (chance_call_misses(after) - chance_call_misses(left));
        gain += saving(&site->targets[i], share * foreseen) - left.share * guard_cost -
                misses * miss_penalty;
        left = after;
        if (gain > best_gain || site->forced) {
            best_gain = gain;
            best_end = i + 1;
        }
    }
    for (size_t i = best_end; i < site->target_count; i++)
        if (site->targets[i].verdict == PGOLENS_CALL_PROMOTE)
            site->targets[i].verdict = PGOLENS_CALL_NO_GAIN;
    return best_gain;
}

uint64_t pgolens_promoted_inline_cutoff(uint64_t count, uint32_t callee_size, uint64_t icp_count)
{
    /* The guard was priced for a small body.  A larger one must earn its place as any call does. */
    if (callee_size > PGOLENS_MOST_INLINED_SIZE)
        return PGOLENS_NO_COUNT;
    /* Inlining its caller elsewhere may have taken some of the count away. */
    uint64_t least = count / 2 < icp_count ? count / 2 : icp_count;
    return least ? least : 1;
}
