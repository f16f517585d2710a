#include "lib/selects/join_cost.h"

/* Two outcomes put into registers, and their conjunction. */
static const double joining_work = 3;

/* Real predictors see more history than the simulated one, so a small gain is none. */
static const double least_gain = 1;

static double smaller(double a, double b)
{
    return a < b ? a : b;
}

struct pgolens_join_verdict pgolens_decide_join(const struct pgolens_join_site *site,
                                                const struct pgolens_machine *machine)
{
    double passes_both = site->first_share * site->second_share;
    double misses = site->first_miss_rate + site->first_share * site->second_miss_rate;
    struct pgolens_join_verdict verdict = {
        .miss_rate = smaller(misses, smaller(passes_both, 1 - passes_both)),
        .apart_cost = site->first_share * site->second_work / machine->issue_width +
                      misses * machine->penalty};

    double outcome = verdict.miss_rate * (machine->penalty + site->second_latency);
    if (site->may_become_select)
        outcome = smaller(outcome, site->select_work / machine->issue_width + site->second_latency);
    verdict.joined_cost = (site->hoisted_work + joining_work) / machine->issue_width + outcome;
    verdict.join = verdict.joined_cost + least_gain < verdict.apart_cost;
    verdict.reason = verdict.join ? "one test of both conditions is mispredicted less"
                                  : "two branches are cheaper, mispredictions included";
    return verdict;
}
