#include "lib/tune/tune.h"

#include <string.h>

/* A trial looks at its pairs again and again, so each look must take a smaller risk. */
static const double trial_risk = 0.01, confirmation_risk = 0.025;

/* Small gains may add up, but a total below 1% is not worth an argument. */
static const double ratio_to_keep = 0.995, ratio_to_recommend = 0.99;

/* Of the budget. */
static const double confirmation_share = 0.2;

/* Seven wins in a row are the fewest that `trial_risk` accepts.  Ten leave the confirmation room
   to lose one. */
enum { LEAST_PAIRS_TO_DROP = 3, LEAST_PAIRS = 10 };

static const struct pgolens_setting defaults;

struct search {
    const struct pgolens_workshop *workshop;
    struct pgolens_tuning *tuning;
    double budget;
    double build_seconds; /* the longest so far */
    double all_run_seconds;
    unsigned run_count;
    uint64_t default_program, best_program;
    bool flags_matter; /* some build has differed from the defaults' */
};

static double spent(const struct search *search)
{
    return search->workshop->seconds_spent(search->workshop->context);
}

static bool build(struct search *search, const struct pgolens_setting *setting, uint64_t *program)
{
    double start = spent(search);
    bool built = search->workshop->build(search->workshop->context, setting, program);
    double seconds = spent(search) - start;
    if (seconds > search->build_seconds)
        search->build_seconds = seconds;
    return built;
}

static void discard(const struct search *search, uint64_t program)
{
    search->workshop->discard(search->workshop->context, program);
}

static bool run(struct search *search, uint64_t program, double *cost)
{
    double start = spent(search);
    bool ran = search->workshop->run(search->workshop->context, program, cost);
    search->all_run_seconds += spent(search) - start;
    search->run_count++;
    return ran;
}

/* They take turns at going first, so that a drifting machine favours neither. */
static bool run_pair(struct search *search, uint64_t candidate, uint64_t other,
                     struct pgolens_paired_runs *runs)
{
    const uint64_t programs[2] = {candidate, other};
    double costs[2] = {0};
    unsigned first = runs->count % 2;
    if (!run(search, programs[first], &costs[first]) ||
        !run(search, programs[!first], &costs[!first]))
        return false;
    pgolens_paired_runs_add(runs, costs[0] / costs[1]);
    return true;
}

static double pair_seconds(const struct search *search)
{
    return 2 * search->all_run_seconds / search->run_count;
}

static unsigned pairs_within(const struct search *search, double seconds)
{
    if (seconds >= PGOLENS_MOST_PAIRS * pair_seconds(search))
        return PGOLENS_MOST_PAIRS;
    if (seconds <= LEAST_PAIRS * pair_seconds(search))
        return LEAST_PAIRS;
    return (unsigned)(seconds / pair_seconds(search));
}

/* The end needs a fresh build of the winner, its runs, and perhaps the defaults' build again. */
static double seconds_to_finish(const struct search *search, unsigned pairs)
{
    return 2 * search->build_seconds + pairs * pair_seconds(search);
}

static double seconds_for_trials(const struct search *search)
{
    unsigned pairs = pairs_within(search, confirmation_share * search->budget);
    return search->budget - spent(search) - seconds_to_finish(search, pairs);
}

static double seconds_for_short_trial(const struct search *search)
{
    return search->build_seconds + LEAST_PAIRS * pair_seconds(search);
}

/* Runs TRIAL's program against the best, for at most PATIENCE pairs. */
static enum pgolens_trial_outcome race(struct search *search, struct pgolens_trial *trial,
                                       unsigned patience)
{
    struct pgolens_paired_runs runs = {0};
    while (runs.count < patience) {
        if (!run_pair(search, trial->program, search->best_program, &runs))
            return PGOLENS_TRIAL_RUN_FAILED;
        trial->ratio = pgolens_paired_runs_ratio(&runs, trial_risk);
        bool promising = trial->ratio.median <= ratio_to_keep;
        if (promising && trial->ratio.high < 1)
            return PGOLENS_TRIAL_KEPT;
        bool had_its_chance = runs.count >= LEAST_PAIRS_TO_DROP && runs.count >= patience / 3;
        if (trial->ratio.low > ratio_to_keep || (!promising && had_its_chance))
            break;
    }
    return PGOLENS_TRIAL_DROPPED;
}

static bool program_is_known(const struct search *search, uint64_t program)
{
    const struct pgolens_tuning *tuning = search->tuning;
    for (size_t i = 0; i < tuning->trial_count; i++)
        if (tuning->trials[i].outcome != PGOLENS_TRIAL_BUILD_FAILED &&
            tuning->trials[i].program == program)
            return true;
    return program == search->default_program;
}

static bool setting_was_tried(const struct pgolens_tuning *tuning,
                              const struct pgolens_setting *setting)
{
    for (size_t i = 0; i < tuning->trial_count; i++)
        if (memcmp(&tuning->trials[i].setting, setting, sizeof *setting) == 0)
            return true;
    return false;
}

/* SECONDS is its fair share of the time. */
static enum pgolens_trial_outcome try_setting(struct search *search,
                                              const struct pgolens_setting *setting, double seconds)
{
    struct pgolens_tuning *tuning = search->tuning;
    struct pgolens_trial trial = {.setting = *setting, .outcome = PGOLENS_TRIAL_BUILD_FAILED};
    if (build(search, setting, &trial.program)) {
        search->flags_matter |= trial.program != search->default_program;
        trial.outcome =
            program_is_known(search, trial.program)
                ? PGOLENS_TRIAL_SAME_PROGRAM
                : race(search, &trial, pairs_within(search, seconds - search->build_seconds));
        if (trial.outcome == PGOLENS_TRIAL_KEPT) {
            if (search->best_program != search->default_program)
                discard(search, search->best_program);
            search->best_program = trial.program;
            tuning->best = *setting;
        } else {
            discard(search, trial.program);
        }
    }
    tuning->trials[tuning->trial_count++] = trial;
    search->workshop->trial_ended(search->workshop->context, &trial);
    return trial.outcome;
}

/* Otherwise a build that drops our flags would spend the budget on one program, and call it best.
 */
static bool flags_reach_compiler(struct search *search)
{
    uint64_t program = 0;
    if (!search->flags_matter && build(search, &pgolens_drastic_setting, &program)) {
        discard(search, program);
        search->flags_matter = program != search->default_program;
        return search->flags_matter;
    }
    return true;
}

/* Goes round the moves until a whole round has kept none.  False if the flags do nothing. */
static bool try_moves(struct search *search)
{
    struct pgolens_tuning *tuning = search->tuning;
    size_t move_count = pgolens_move_count(), left = move_count;
    for (size_t i = 0; left > 0 && tuning->trial_count < PGOLENS_MOST_TRIALS; i++, left--) {
        struct pgolens_move move = pgolens_move_at(i % move_count);
        struct pgolens_setting setting = tuning->best;
        setting.arguments[move.knob] = move.argument;
        if (pgolens_argument_is_default(move.argument) || setting_was_tried(tuning, &setting))
            continue;
        double seconds = seconds_for_trials(search);
        tuning->out_of_time = seconds < seconds_for_short_trial(search);
        if (tuning->out_of_time)
            break;
        enum pgolens_trial_outcome outcome = try_setting(search, &setting, seconds / (double)left);
        if (outcome == PGOLENS_TRIAL_KEPT)
            left = move_count;
        if (outcome == PGOLENS_TRIAL_SAME_PROGRAM && !flags_reach_compiler(search))
            return false;
    }
    return true;
}

static enum pgolens_tune_verdict confirm(struct search *search)
{
    struct pgolens_tuning *tuning = search->tuning;
    struct pgolens_paired_runs runs = {0};
    uint64_t fresh = 0;
    unsigned pairs =
        pairs_within(search, search->budget - spent(search) - seconds_to_finish(search, 0));
    search->workshop->confirmation_begins(search->workshop->context, &tuning->best, pairs);
    if (!build(search, &tuning->best, &fresh))
        return PGOLENS_TUNE_FAILED;
    while (runs.count < pairs)
        if (!run_pair(search, fresh, search->default_program, &runs))
            return PGOLENS_TUNE_FAILED;
    tuning->confirmation = pgolens_paired_runs_ratio(&runs, confirmation_risk);
    search->best_program = fresh;
    return tuning->confirmation.high < 1 && tuning->confirmation.median <= ratio_to_recommend
               ? PGOLENS_TUNE_FASTER
               : PGOLENS_TUNE_NOT_CONFIRMED;
}

static bool every_trial_failed(const struct pgolens_tuning *tuning)
{
    for (size_t i = 0; i < tuning->trial_count; i++)
        if (tuning->trials[i].outcome != PGOLENS_TRIAL_BUILD_FAILED &&
            tuning->trials[i].outcome != PGOLENS_TRIAL_RUN_FAILED)
            return false;
    return true;
}

static enum pgolens_tune_verdict conduct(struct search *search)
{
    struct pgolens_tuning *tuning = search->tuning;
    double warm_up = 0;
    if (!build(search, &defaults, &search->default_program) ||
        !run(search, search->default_program, &warm_up))
        return PGOLENS_TUNE_FAILED;
    search->best_program = search->default_program;
    tuning->least_seconds =
        spent(search) + seconds_for_short_trial(search) + seconds_to_finish(search, LEAST_PAIRS);
    if (!try_moves(search))
        return PGOLENS_TUNE_FLAGS_IGNORED;
    if (tuning->trial_count == 0)
        return PGOLENS_TUNE_NO_TIME;
    if (every_trial_failed(tuning))
        return PGOLENS_TUNE_FAILED;
    enum pgolens_tune_verdict verdict = search->best_program == search->default_program
                                            ? PGOLENS_TUNE_NOTHING_KEPT
                                            : confirm(search);
    if (verdict == PGOLENS_TUNE_NOTHING_KEPT || verdict == PGOLENS_TUNE_NOT_CONFIRMED)
        if (!build(search, &defaults, &search->best_program))
            return PGOLENS_TUNE_FAILED;
    return verdict;
}

void pgolens_tune(const struct pgolens_workshop *workshop, double seconds,
                  struct pgolens_tuning *tuning)
{
    struct search search = {.workshop = workshop, .tuning = tuning, .budget = seconds};
    *tuning = (struct pgolens_tuning){0};
    tuning->verdict = conduct(&search);
    tuning->program = search.best_program;
}
