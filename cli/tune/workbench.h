/* What `compare` and `tune` share: they build one program in several ways, and time the results. */
#ifndef PGOLENS_CLI_TUNE_WORKBENCH_H
#define PGOLENS_CLI_TUNE_WORKBENCH_H

#include "cli/common/command.h"
#include "cli/drive/plans.h"
#include "cli/tune/program_store.h"
#include "lib/drive/journal.h"

enum { KEY_BUILD = FIRST_OWN_KEY, KEY_BENCHMARK, KEY_MEASURE, KEY_ARG, FIRST_KEY_AFTER_WORKBENCH };

#define BENCHMARK_OPTIONS                                                                          \
    {"benchmark", KEY_BENCHMARK, "COMMAND", 0, "Runs the program once", 0},                        \
    {                                                                                              \
        "measure", KEY_MEASURE, "WHAT", 0,                                                         \
            "Compare 'wall' time (default), 'cpu' time, or the number 'printed' on the "           \
            "benchmark's last line",                                                               \
            0                                                                                      \
    }

enum measure { MEASURE_WALL, MEASURE_CPU, MEASURE_PRINTED, MEASURES };
extern const char *const measure_names[MEASURES];

struct workbench {
    const char *build_command, *benchmark_command, *profile_name;
    enum measure measure;
    struct profile_file profile; /* if it has a name */
    struct program_store store;
};

/* Takes -p and the keys above, as a command's take_option does. */
const char *take_workbench_option(struct workbench *bench, int key, const char *value);

/* The arguments in OPTIONS are the program's files.  These functions say why if they fail. */
bool workbench_open(struct workbench *bench, const struct options *options);

/* Runs the build command, under PLAN unless that is null, and stores what it made.  With a plan,
   JOURNAL tells what was compiled. */
bool workbench_build(struct workbench *bench, const struct pgolens_build_plan *plan,
                     struct pgolens_journal *journal, uint64_t *program);

/* Puts PROGRAM in place, and runs the benchmark once. */
bool workbench_run(const struct workbench *bench, uint64_t program, double *cost);

#endif
