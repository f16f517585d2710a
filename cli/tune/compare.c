/* pgolens compare: what a profile gains, and what the plugin adds to that. */
#include <stdlib.h>

#include "cli/check/verdict.h"
#include "cli/common/messages.h"
#include "cli/drive/build_faults.h"
#include "cli/tune/compare_output.h"
#include "cli/drive/interruption.h"
#include "cli/drive/session.h"

enum { KEY_ROUNDS = FIRST_KEY_AFTER_WORKBENCH };
enum { DEFAULT_ROUNDS = 18 };

static struct workbench bench = {.profile_name = DEFAULT_PROFILE};
static struct pgolens_comparison comparison = {.rounds = DEFAULT_ROUNDS};
static bool all_built;

static const char *take_option(int key, const char *value)
{
    if (key != KEY_ROUNDS)
        return take_workbench_option(&bench, key, value);
    char *end = NULL;
    long rounds = strtol(value, &end, 10);
    comparison.rounds = (unsigned)rounds;
    return !*end && rounds >= PGOLENS_LEAST_ROUNDS && rounds <= PGOLENS_MOST_PAIRS
               ? NULL
               : "a whole number from 6 to 60";
}

static struct pgolens_build_plan plan_of(enum pgolens_contender contender)
{
    if (contender == PGOLENS_NO_PROFILE)
        return plan_for(PGOLENS_PHASE_PLAIN);
    struct pgolens_build_plan plan = plan_using(&bench.profile);
    /* Stock GCC cannot read a packed profile, so the plugin hands it the counts and does no more. */
    plan_add(&plan, contender == PGOLENS_STOCK_PGO ? "skip=*" : "dump");
    return plan;
}

static bool build_all(void)
{
    struct pgolens_journal journal;
    size_t least = SIZE_MAX;
    for (enum pgolens_contender i = 0; i < PGOLENS_CONTENDERS; i++) {
        struct pgolens_build_plan plan = plan_of(i);
        complain("building with %s", contender_titles[i]);
        if (!workbench_build(&bench, &plan, &journal, &comparison.programs[i]))
            return false;
        if (journal.counts[PGOLENS_EVENT_UNIT] < least)
            least = journal.counts[PGOLENS_EVENT_UNIT];
    }
    warn_of_unhelped_units(&journal);
    if (least < bench.profile.source_count)
        complain("warning: a build compiled only %s, and the profile has %s.  What is not compiled "
                 "again is not compared",
                 counted(least, "unit"), counted(bench.profile.source_count, "source"));
    if (comparison.programs[PGOLENS_NO_PROFILE] == comparison.programs[PGOLENS_WITH_PLUGIN])
        complain("warning: the profile changed none of the files named.  With libtool, name those "
                 "in .libs; 'pgolens check' tells whether the profile was used");
    all_built = true;
    return true;
}

static bool run_benchmark(void *context, uint64_t program, double *cost)
{
    static size_t done;
    bool ran = workbench_run(context, program, cost);
    progress("timing", ++done, (size_t)(comparison.rounds + 1) * PGOLENS_CONTENDERS);
    return ran;
}

/* The objects in the tree are the last build's, so that is the program to leave there. */
static bool put_last_build_back(void)
{
    return all_built && restore_program(&bench.store, comparison.programs[PGOLENS_WITH_PLUGIN]);
}

static void tidy_up(void)
{
    put_last_build_back();
    session_close();
}

static int run(const struct options *options)
{
    defer_signals(tidy_up);
    if (!workbench_open(&bench, options) || !build_all())
        return EXIT_BAD_INPUT;
    bool timed = pgolens_compare_builds(&comparison, run_benchmark, &bench);
    if (timed)
        print_comparison(&comparison, &bench, options->json);
    return put_last_build_back() && timed ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command compare = {
    .name = "compare",
    .rank = RANK_COMPARE,
    .purpose = "how much faster is it?",
    .arguments = "FILE...",
    .description =
        "Builds a program with no profile, with stock PGO and with pgolens, and times the three "
        "side by side.  The FILEs are the executables and libraries that the build makes and the "
        "benchmark runs: they are replaced before each run, and end as those of pgolens.",
    .example = "  pgolens compare -p app.pgo --build 'make -B' --benchmark './prog input' prog",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){
            {"profile", 'p', "FILE", 0, "The profile to use (default: " DEFAULT_PROFILE ")", 0},
            {"build", KEY_BUILD, "COMMAND", 0, "Compiles everything again", 0},
            BENCHMARK_OPTIONS,
            {"rounds", KEY_ROUNDS, "N", 0, "Run each build N times, from 6 to 60 (default: 18)", 0},
            ARG_OPTION(KEY_ARG),
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(compare)
