/* pgolens tune: the plugin's arguments that make one program fastest. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/messages.h"
#include "cli/drive/interruption.h"
#include "cli/drive/session.h"
#include "cli/drive/shell.h"
#include "cli/tune/tune_output.h"
#include "cli/tune/workbench.h"

enum { KEY_TIME = FIRST_KEY_AFTER_WORKBENCH };
enum { DEFAULT_SECONDS = 600 };

static struct workbench bench;
static double budget = DEFAULT_SECONDS;
static double began;
static bool have_defaults;
static uint64_t default_program;

static bool take_time(const char *text)
{
    static const char units[] = "smh";
    char *end = NULL;
    budget = strtod(text, &end);
    const char *unit = *end ? strchr(units, *end++) : units;
    if (!unit || *end)
        return false;
    budget *= pow(60, (double)(unit - units));
    return isfinite(budget) && budget > 0;
}

static const char *take_option(int key, const char *value)
{
    if (key == KEY_TIME)
        return take_time(value) ? NULL : "a time above zero, such as 90, 30m or 2h";
    return take_workbench_option(&bench, key, value);
}

static double seconds_spent(void *context)
{
    (void)context;
    return monotonic_seconds() - began;
}

static bool build_from_profile(struct workbench *workbench, const struct pgolens_setting *setting,
                               uint64_t *program)
{
    struct pgolens_build_plan plan = plan_using(&workbench->profile);
    struct pgolens_journal journal;
    for (size_t i = 0; i < PGOLENS_KNOBS; i++)
        if (setting->arguments[i])
            plan_add(&plan, setting->arguments[i]);
    return workbench_build(workbench, &plan, &journal, program);
}

static bool build_with_variable(struct workbench *workbench, const struct pgolens_setting *setting,
                                uint64_t *program)
{
    setenv("PGOLENS_FLAGS", setting_flags(setting), 1);
    bool built = workbench_build(workbench, NULL, NULL, program);
    unsetenv("PGOLENS_FLAGS");
    return built;
}

static bool build(void *context, const struct pgolens_setting *setting, uint64_t *program)
{
    bool built =
        (bench.profile_name ? build_from_profile : build_with_variable)(context, setting, program);
    if (built && !have_defaults) {
        have_defaults = true;
        default_program = *program;
    }
    return built;
}

static void discard(void *context, uint64_t program)
{
    discard_program(&((struct workbench *)context)->store, program);
}

static bool run_benchmark(void *context, uint64_t program, double *cost)
{
    return workbench_run(context, program, cost);
}

static void trial_ended(void *context, const struct pgolens_trial *trial)
{
    show_trial(trial, seconds_spent(context), budget);
}

static void confirmation_begins(void *context, const struct pgolens_setting *best, unsigned pairs)
{
    show_confirmation(best, pairs, seconds_spent(context), budget);
}

static void put_defaults_back(void)
{
    if (have_defaults)
        restore_program(&bench.store, default_program);
    session_close();
}

static int run(const struct options *options)
{
    static const struct pgolens_workshop workshop = {
        &bench, build, discard, run_benchmark, seconds_spent, trial_ended, confirmation_begins};
    static struct pgolens_tuning tuning;
    defer_signals(put_defaults_back);
    if (!workbench_open(&bench, options))
        return EXIT_BAD_INPUT;
    began = monotonic_seconds();
    complain("[0 of %.0f s] building with the defaults", budget);
    pgolens_tune(&workshop, budget, &tuning);
    if (explain_failed_tuning(&tuning, bench.profile_name)) {
        put_defaults_back();
        return EXIT_BAD_INPUT;
    }
    print_tuning(&tuning, bench.profile_name, options->json);
    return restore_program(&bench.store, tuning.program) ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command tune = {
    .name = "tune",
    .rank = RANK_OTHER,
    .purpose = "which arguments make this program fastest?",
    .arguments = "FILE...",
    .description =
        "Builds a trained program with other cutoffs and switches, times the builds in turn, and "
        "prints the arguments to use if a fresh run confirms their gain.  The FILEs are the "
        "executables and libraries that the build makes and the benchmark runs: they are "
        "replaced before each run.",
    .example = "  pgolens tune -p app.pgo --build 'make -B' --benchmark './prog input' prog",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){{"profile", 'p', "FILE", 0,
                                      "Build from this packed profile, as 'pgolens build' does", 0},
                                     {"build", KEY_BUILD, "COMMAND", 0,
                                      "Compiles everything again; without -p, it must pass the "
                                      "profile flags and $PGOLENS_FLAGS",
                                      0},
                                     BENCHMARK_OPTIONS,
                                     {"time", KEY_TIME, "TIME", 0,
                                      "Stop within TIME, such as 90, 30m or 2h (default: 10m)", 0},
                                     {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(tune)
