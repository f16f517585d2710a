/* The search, in a made-up workshop with its own clock and seeded noise. */
#include <string.h>

#include "lib/support/hash.h"
#include "lib/tune/tune.h"
#include "testsuite/unit/unit_test.h"

enum { MOST_HELD = 4, SEEDS = 200, AMPLE = 100000 };

struct effect {
    const char *argument;
    double factor;     /* on the cost; 0 makes the benchmark fail */
    const char *needs; /* another argument, without which it has no effect */
};

struct model {
    struct effect effects[4];
    double noise; /* a run takes up to this share longer; one in twenty takes twice as long */
    double drift; /* the machine slows by this share at each run */
    bool ignores_flags, only_effects_differ, gain_ends_with_search;
    const char *unbuildable;
    uint64_t seed;

    double now;
    bool confirming;
    unsigned builds, runs, held_count;
    struct {
        uint64_t program;
        double cost;
    } held[MOST_HELD];
    struct pgolens_setting last_built;
};

static struct pgolens_tuning tuning;
static const struct pgolens_setting defaults;

static bool has(const struct pgolens_setting *setting, const char *argument)
{
    for (size_t i = 0; argument && i < PGOLENS_KNOBS; i++)
        if (setting->arguments[i] && strcmp(setting->arguments[i], argument) == 0)
            return true;
    return false;
}

static bool build(void *context, const struct pgolens_setting *setting, uint64_t *program)
{
    struct model *model = context;
    double cost = 1;
    model->now += 10;
    model->builds++;
    if (has(setting, model->unbuildable))
        return false;
    for (const struct effect *each = model->effects; each->argument; each++)
        if (has(setting, each->argument) && (!each->needs || has(setting, each->needs)))
            cost *= each->factor;
    if (model->ignores_flags)
        *program = 1;
    else if (model->only_effects_differ && !has(setting, "hot=0"))
        *program = pgolens_hash(0, &cost, sizeof cost);
    else
        *program = pgolens_hash(0, setting, sizeof *setting);
    if (model->held_count == MOST_HELD)
        ck_abort_msg("too many programs are held");
    model->held[model->held_count].program = *program;
    model->held[model->held_count++].cost = cost;
    model->last_built = *setting;
    return true;
}

static unsigned find(const struct model *model, uint64_t program)
{
    for (unsigned i = 0; i < model->held_count; i++)
        if (model->held[i].program == program)
            return i;
    ck_abort_msg("a program was used after it was discarded");
}

static void discard(void *context, uint64_t program)
{
    struct model *model = context;
    unsigned at = find(model, program);
    model->held[at] = model->held[--model->held_count];
}

static bool run(void *context, uint64_t program, double *cost)
{
    struct model *model = context;
    *cost = model->held[find(model, program)].cost;
    if (model->confirming && model->gain_ends_with_search)
        *cost = 1;
    *cost *= 1 + model->drift * model->runs++;
    if (model->noise > 0) {
        *cost *= 1 + model->noise * (double)random_below(&model->seed, 1000) / 1000;
        *cost *= random_below(&model->seed, 20) == 0 ? 2 : 1;
    }
    model->now += 1;
    return *cost > 0;
}

static double seconds_spent(void *context)
{
    return ((struct model *)context)->now;
}

static void trial_ended(void *context, const struct pgolens_trial *trial)
{
    (void)context, (void)trial;
}

static void confirmation_begins(void *context, const struct pgolens_setting *best, unsigned pairs)
{
    (void)best, (void)pairs;
    ((struct model *)context)->confirming = true;
}

static enum pgolens_tune_verdict tune(struct model *model, double seconds)
{
    struct pgolens_workshop workshop = {
        model, build, discard, run, seconds_spent, trial_ended, confirmation_begins};
    pgolens_tune(&workshop, seconds, &tuning);
    return tuning.verdict;
}

static bool built_last(const struct model *model, const struct pgolens_setting *setting)
{
    return memcmp(&model->last_built, setting, sizeof *setting) == 0 &&
           model->held[model->held_count - 1].program == tuning.program;
}

static unsigned trials_with(enum pgolens_trial_outcome outcome)
{
    unsigned count = 0;
    for (size_t i = 0; i < tuning.trial_count; i++)
        count += tuning.trials[i].outcome == outcome;
    return count;
}

START_TEST(gains_add_up_and_losses_are_left)
{
    struct model model = {
        .effects = {{"select=off", 0.9, NULL}, {"hot=99", 0.8, NULL}, {"icp=off", 1.1, NULL}}};
    ck_assert_int_eq(tune(&model, AMPLE), PGOLENS_TUNE_FASTER);
    ck_assert(has(&tuning.best, "select=off") && has(&tuning.best, "hot=99"));
    ck_assert_uint_eq(trials_with(PGOLENS_TRIAL_KEPT), 2);
    ck_assert_double_eq_tol(tuning.confirmation.median, 0.72, 1e-9);
    ck_assert(built_last(&model, &tuning.best) && !tuning.out_of_time);
}
END_TEST

START_TEST(an_early_move_is_tried_again_after_a_later_one_is_kept)
{
    struct model model = {.effects = {{"select=off", 0.9, "cold=100"}, {"cold=100", 0.9, NULL}}};
    ck_assert_int_eq(tune(&model, AMPLE), PGOLENS_TUNE_FASTER);
    ck_assert_double_eq_tol(tuning.confirmation.median, 0.81, 1e-9);
}
END_TEST

START_TEST(noise_and_drift_are_seldom_called_a_gain)
{
    unsigned fooled = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct model model = {.noise = 0.2, .drift = seed % 2 ? 0.01 : 0, .seed = seed};
        if (tune(&model, 2000) == PGOLENS_TUNE_FASTER)
            fooled++;
        else
            ck_assert(built_last(&model, &defaults));
    }
    ck_assert_uint_le(fooled, SEEDS / 40);
}
END_TEST

START_TEST(a_gain_as_large_as_the_noise_is_mostly_found)
{
    unsigned found = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct model model = {.effects = {{"inline=off", 0.95, NULL}}, .noise = 0.05, .seed = seed};
        found += tune(&model, 1200) == PGOLENS_TUNE_FASTER && has(&tuning.best, "inline=off");
    }
    ck_assert_uint_ge(found, SEEDS * 9 / 10);
}
END_TEST

START_TEST(a_gain_must_survive_the_fresh_run_and_be_worth_having)
{
    struct model lucky = {.effects = {{"icp=off", 0.9, NULL}}, .gain_ends_with_search = true};
    ck_assert_int_eq(tune(&lucky, AMPLE), PGOLENS_TUNE_NOT_CONFIRMED);
    ck_assert(built_last(&lucky, &defaults));
    struct model slight = {.effects = {{"icp=off", 0.993, NULL}}};
    ck_assert_int_eq(tune(&slight, AMPLE), PGOLENS_TUNE_NOT_CONFIRMED);
}
END_TEST

START_TEST(the_budget_holds)
{
    for (unsigned seconds = 20; seconds < 2000; seconds += 7) {
        struct model model = {.effects = {{"hot=99.99", 0.9, NULL}}, .noise = 0.1, .seed = seconds};
        enum pgolens_tune_verdict verdict = tune(&model, seconds);
        ck_assert_double_le(model.now, seconds);
        ck_assert_int_eq(verdict == PGOLENS_TUNE_NO_TIME, seconds < tuning.least_seconds);
        ck_assert(seconds > 300 || tuning.out_of_time);
    }
}
END_TEST

START_TEST(an_equal_program_is_not_run)
{
    struct model model = {.only_effects_differ = true};
    ck_assert_int_eq(tune(&model, AMPLE), PGOLENS_TUNE_NOTHING_KEPT);
    ck_assert_uint_eq(trials_with(PGOLENS_TRIAL_SAME_PROGRAM), tuning.trial_count);
    ck_assert_uint_eq(model.runs, 1);

    struct model deaf = {.ignores_flags = true};
    ck_assert_int_eq(tune(&deaf, AMPLE), PGOLENS_TUNE_FLAGS_IGNORED);
    ck_assert_uint_eq(deaf.builds, 3);
}
END_TEST

START_TEST(a_failing_candidate_is_passed_over)
{
    struct model model = {.effects = {{"select=off", 0, NULL}, {"cold=100", 0.9, NULL}},
                          .unbuildable = "icp=off"};
    ck_assert_int_eq(tune(&model, AMPLE), PGOLENS_TUNE_FASTER);
    ck_assert_uint_gt(trials_with(PGOLENS_TRIAL_BUILD_FAILED), 0);
    ck_assert_uint_gt(trials_with(PGOLENS_TRIAL_RUN_FAILED), 0);
    ck_assert_double_eq_tol(tuning.confirmation.median, 0.9, 1e-9);
}
END_TEST

TESTS(tune, gains_add_up_and_losses_are_left,
      an_early_move_is_tried_again_after_a_later_one_is_kept,
      noise_and_drift_are_seldom_called_a_gain, a_gain_as_large_as_the_noise_is_mostly_found,
      a_gain_must_survive_the_fresh_run_and_be_worth_having, the_budget_holds,
      an_equal_program_is_not_run, a_failing_candidate_is_passed_over)
