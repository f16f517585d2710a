/* pgolens tune: the plugin's arguments that make one program fastest. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/messages.h"
#include "cli/drive/program_store.h"
#include "cli/drive/shell.h"
#include "cli/drive/tune_output.h"

enum { KEY_BUILD = FIRST_OWN_KEY, KEY_BENCHMARK, KEY_TIME, KEY_MEASURE };
enum { DEFAULT_SECONDS = 600 };

enum measure { MEASURE_WALL, MEASURE_CPU, MEASURE_PRINTED, MEASURES };

static const char *build_command, *benchmark_command;
static double budget = DEFAULT_SECONDS;
static enum measure measure;

static struct program_store store;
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

static bool take_measure(const char *text)
{
    static const char *const names[MEASURES] = {"wall", "cpu", "printed"};
    for (measure = 0; measure < MEASURES; measure++)
        if (strcmp(text, names[measure]) == 0)
            return true;
    return false;
}

static const char *take_option(int key, const char *value)
{
    if (key == KEY_TIME)
        return take_time(value) ? NULL : "a time above zero, such as 90, 30m or 2h";
    if (key == KEY_MEASURE)
        return take_measure(value) ? NULL : "wall, cpu or printed";
    *(key == KEY_BUILD ? &build_command : &benchmark_command) = value;
    return *value ? NULL : "a shell command";
}

static double seconds_spent(void *context)
{
    (void)context;
    return monotonic_seconds() - began;
}

static bool build(void *context, const struct pgolens_setting *setting, uint64_t *program)
{
    struct shell_run run;
    setenv("PGOLENS_FLAGS", setting_flags(setting), 1);
    bool built = shell_run("build", build_command, &run) && store_program(context, program);
    unsetenv("PGOLENS_FLAGS");
    if (built && !have_defaults) {
        have_defaults = true;
        default_program = *program;
    }
    return built;
}

static void discard(void *context, uint64_t program)
{
    discard_program(context, program);
}

static bool read_printed_cost(const char *line, double *cost)
{
    char *end = NULL;
    *cost = strtod(line, &end);
    /* A unit may follow, but 1,5 is not 1. */
    if (isfinite(*cost) && *cost > 0 && (*end == '\0' || *end == ' ' || *end == '\t'))
        return true;
    complain("the benchmark's last line must be a number above zero, such as 1.25, not '%s'", line);
    return false;
}

static bool run_benchmark(void *context, uint64_t program, double *cost)
{
    /* The least that the system reports, so that there is always a ratio. */
    static const double tick = 1e-6;
    struct shell_run run;
    if (!restore_program(context, program) || !shell_run("benchmark", benchmark_command, &run))
        return false;
    if (measure == MEASURE_PRINTED)
        return read_printed_cost(run.last_line, cost);
    *cost = fmax(measure == MEASURE_CPU ? run.cpu_seconds : run.wall_seconds, tick);
    return true;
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
        restore_program(&store, default_program);
}

static int run(const struct options *options)
{
    static const struct pgolens_workshop workshop = {
        &store, build, discard, run_benchmark, seconds_spent, trial_ended, confirmation_begins};
    static struct pgolens_tuning tuning;
    if (!build_command || !benchmark_command) {
        complain("tune needs --build COMMAND and --benchmark COMMAND");
        return EXIT_BAD_INPUT;
    }
    store = (struct program_store){options->arguments, options->argument_count, NULL};
    shell_forward_signals(put_defaults_back);
    began = monotonic_seconds();
    complain("[0 of %.0f s] building with the defaults", budget);
    pgolens_tune(&workshop, budget, &tuning);
    if (explain_failed_tuning(&tuning)) {
        put_defaults_back();
        return EXIT_BAD_INPUT;
    }
    print_tuning(&tuning, options->json);
    return restore_program(&store, tuning.program) ? EXIT_FINE : EXIT_BAD_INPUT;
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
    .example = "  pgolens tune --time 20m --benchmark './prog input' prog --build \\\n"
               "    'make -B CFLAGS=\"-O2 -fplugin=pgolens -fprofile-use $PGOLENS_FLAGS\"'",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){
            {"build", KEY_BUILD, "COMMAND", 0,
             "Compiles everything with the profile and $PGOLENS_FLAGS", 0},
            {"benchmark", KEY_BENCHMARK, "COMMAND", 0, "Runs the program once", 0},
            {"time", KEY_TIME, "TIME", 0, "Stop within TIME, such as 90, 30m or 2h (default: 10m)",
             0},
            {"measure", KEY_MEASURE, "WHAT", 0,
             "Compare 'wall' time (default), 'cpu' time, or the number 'printed' on the "
             "benchmark's last line",
             0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(tune)
