#include "cli/tune/workbench.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/messages.h"
#include "cli/drive/build_faults.h"
#include "cli/drive/session.h"
#include "cli/drive/shell.h"

const char *const measure_names[MEASURES] = {"wall", "cpu", "printed"};

const char *take_workbench_option(struct workbench *bench, int key, const char *value)
{
    switch (key) {
    case KEY_MEASURE:
        for (bench->measure = 0; bench->measure < MEASURES; bench->measure++)
            if (strcmp(value, measure_names[bench->measure]) == 0)
                return NULL;
        return "wall, cpu or printed";
    case KEY_ARG:
        return take_plugin_argument(value);
    case 'p':
        bench->profile_name = value;
        return *value ? NULL : "a file";
    default:
        *(key == KEY_BUILD ? &bench->build_command : &bench->benchmark_command) = value;
        return *value ? NULL : "a shell command";
    }
}

bool workbench_open(struct workbench *bench, const struct options *options)
{
    if (!bench->build_command || !bench->benchmark_command) {
        complain("this needs --build COMMAND and --benchmark COMMAND");
        return false;
    }
    bench->store = (struct program_store){options->arguments, options->argument_count, NULL};
    return !bench->profile_name ||
           (open_profile(bench->profile_name, &bench->profile) && session_open());
}

static bool explain_instrumented_program(const struct program_store *store)
{
    for (size_t i = 0; i < store->path_count; i++)
        if (is_instrumented_file(store->paths[i])) {
            complain("%s is still instrumented: the build command must compile all of it again",
                     store->paths[i]);
            return true;
        }
    return false;
}

static bool build_under(const struct workbench *bench, const struct pgolens_build_plan *plan,
                        struct pgolens_journal *journal)
{
    struct shell_run run;
    if (!session_enter(plan))
        return false;
    bool built = shell_run("build", bench->build_command, &run);
    if (!session_leave(journal) || explain_wrong_compiler(journal))
        return false;
    if (!built)
        explain_leftovers(journal);
    return built && !explain_nothing_compiled(journal) &&
           !explain_instrumented_program(&bench->store);
}

bool workbench_build(struct workbench *bench, const struct pgolens_build_plan *plan,
                     struct pgolens_journal *journal, uint64_t *program)
{
    struct shell_run run;
    bool built =
        plan ? build_under(bench, plan, journal) : shell_run("build", bench->build_command, &run);
    return built && store_program(&bench->store, program);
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

bool workbench_run(const struct workbench *bench, uint64_t program, double *cost)
{
    /* The least that the system reports, so that there is always a ratio. */
    static const double tick = 1e-6;
    struct shell_run run;
    if (!restore_program(&bench->store, program) ||
        !shell_run("benchmark", bench->benchmark_command, &run))
        return false;
    if (bench->measure == MEASURE_PRINTED)
        return read_printed_cost(run.last_line, cost);
    *cost = fmax(bench->measure == MEASURE_CPU ? run.cpu_seconds : run.wall_seconds, tick);
    return true;
}
