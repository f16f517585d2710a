#include "lib/tune/comparison.h"

static const double risk = 0.025;

/* Any six rounds in a row have every order once, so no build gains from its place or from the one
   before it. */
static enum pgolens_contender in_turn(unsigned round, unsigned place)
{
    return (round + (round % 2 ? PGOLENS_CONTENDERS - place : place)) % PGOLENS_CONTENDERS;
}

static void judge(struct pgolens_match *match, const struct pgolens_paired_runs *runs,
                  const uint64_t *programs)
{
    match->ratio = pgolens_paired_runs_ratio(runs, risk);
    match->same_code = programs[match->build] == programs[match->base];
    match->difference = match->same_code        ? PGOLENS_NO_DIFFERENCE
                        : match->ratio.high < 1 ? PGOLENS_FASTER
                        : match->ratio.low > 1  ? PGOLENS_SLOWER
                                                : PGOLENS_NO_DIFFERENCE;
}

bool pgolens_compare_builds(struct pgolens_comparison *comparison,
                            bool (*run)(void *context, uint64_t program, double *cost),
                            void *context)
{
    static const struct pgolens_match matches[PGOLENS_MATCHES] = {
        {.build = PGOLENS_STOCK_PGO, .base = PGOLENS_NO_PROFILE},
        {.build = PGOLENS_WITH_PLUGIN, .base = PGOLENS_NO_PROFILE},
        {.build = PGOLENS_WITH_PLUGIN, .base = PGOLENS_STOCK_PGO}};
    struct pgolens_paired_runs costs[PGOLENS_CONTENDERS] = {0}, ratios[PGOLENS_MATCHES] = {0};
    for (unsigned round = 0; round <= comparison->rounds; round++) {
        double cost[PGOLENS_CONTENDERS] = {0};
        for (unsigned place = 0; place < PGOLENS_CONTENDERS; place++) {
            enum pgolens_contender next = in_turn(round, place);
            if (!run(context, comparison->programs[next], &cost[next]))
                return false;
        }
        if (round == 0)
            continue;
        for (unsigned i = 0; i < PGOLENS_CONTENDERS; i++)
            pgolens_paired_runs_add(&costs[i], cost[i]);
        for (unsigned i = 0; i < PGOLENS_MATCHES; i++)
            pgolens_paired_runs_add(&ratios[i], cost[matches[i].build] / cost[matches[i].base]);
    }
    for (unsigned i = 0; i < PGOLENS_CONTENDERS; i++)
        comparison->costs[i] = pgolens_paired_runs_ratio(&costs[i], risk).median;
    for (unsigned i = 0; i < PGOLENS_MATCHES; i++) {
        comparison->matches[i] = matches[i];
        judge(&comparison->matches[i], &ratios[i], comparison->programs);
    }
    return true;
}
