#include "lib/selects/select_cost.h"

typedef struct pgolens_select_verdict verdict;

static const double basic_penalty = 10;

/* Cycles, as on server processors of the 2020s. */
static const double first_level_latency = 5, last_level_latency = 45, memory_latency = 250;

/* A branch takes an issue slot, and one that jumps ends its fetch group as well. */
static const double branch_work = 1, jump_work = 3;

/* The share of a select's delay that lands on a critical path which the model cannot see. */
static const double unseen_exposure = 0.3;

/* Below this no select pays for a loop's shape being disturbed. */
static const double least_miss_rate_to_merge = 0.05;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static double rarer_share(const struct pgolens_select_site *site)
{
    return site->taken < 0.5 ? site->taken : 1 - site->taken;
}

bool pgolens_is_worth_merging_loops(double miss_rate)
{
    return miss_rate >= least_miss_rate_to_merge;
}

double pgolens_load_latency(double cache_miss_rate, double memory_rate)
{
    return first_level_latency + cache_miss_rate * (last_level_latency - first_level_latency) +
           memory_rate * (memory_latency - last_level_latency);
}

static verdict basic_costs(const struct pgolens_select_site *site, double miss_rate)
{
    double arms = site->arm_work[0] + site->arm_work[1];
    verdict costs = {.miss_rate = miss_rate, .select_cost = arms + site->phi_count};
    costs.branch_cost = (1 - miss_rate) * arms / 2 + miss_rate * (arms + basic_penalty);
    return costs;
}

static verdict latency_costs(const struct pgolens_select_site *site, double miss_rate,
                             const struct pgolens_machine *machine)
{
    const struct pgolens_recurrence *chain = &site->recurrence;
    double runs = site->runs_per_trip;
    double as_branch = site->taken * site->arm_work[0] + (1 - site->taken) * site->arm_work[1] +
                       branch_work + rarer_share(site) * jump_work;
    double branch_trip =
        larger(chain->as_branch, (site->other_work + runs * as_branch) / machine->issue_width);
    double select_trip = larger(chain->as_select, (site->other_work + runs * site->select_work) /
                                                      machine->issue_width);

    /* What a select waits for, a mispredicted branch waits for too, before it can recover. */
    double wait = (chain->as_select - chain->as_branch) / runs;
    double unseen = site->whole_loop_seen ? 0 : larger(unseen_exposure * chain->delay - wait, 0);
    verdict costs = {.miss_rate = miss_rate, .select_cost = select_trip / runs + unseen};
    costs.branch_cost = branch_trip / runs + miss_rate * (machine->penalty + wait + unseen);
    return costs;
}

static verdict cheaper_form(verdict costs)
{
    bool keep_branch = costs.select_cost > costs.branch_cost;
    costs.form = keep_branch ? PGOLENS_FORM_BRANCH : PGOLENS_FORM_SELECT;
    costs.reason = keep_branch ? "the branch is cheaper, mispredictions included"
                               : "the select is cheaper than the branch and its mispredictions";
    return costs;
}

/* A predictor misses anywhere from never to every time that the rarer way is taken. */
static verdict decide_unmeasured(const struct pgolens_select_site *site,
                                 const struct pgolens_machine *machine)
{
    verdict at_best = cheaper_form(latency_costs(site, 0, machine));
    verdict at_worst = cheaper_form(latency_costs(site, rarer_share(site), machine));
    if (at_best.form != at_worst.form) {
        at_worst.form = PGOLENS_FORM_LEFT;
        at_worst.reason = "predictability was not measured, and the choice depends on it";
    } else {
        at_worst.reason = at_worst.form == PGOLENS_FORM_BRANCH
                              ? "predictability was not measured, but the branch is cheaper at any"
                              : "predictability was not measured, but the select is cheaper at any";
    }
    return at_worst;
}

verdict pgolens_decide_select(const struct pgolens_select_site *site,
                              enum pgolens_select_model model,
                              const struct pgolens_machine *machine)
{
    if (model == PGOLENS_MODEL_BASIC)
        return cheaper_form(
            basic_costs(site, site->miss_rate_known ? site->miss_rate : rarer_share(site)));
    if (!site->miss_rate_known)
        return decide_unmeasured(site, machine);
    return cheaper_form(latency_costs(site, site->miss_rate, machine));
}
