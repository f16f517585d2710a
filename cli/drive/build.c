/* pgolens build: optimises what a command compiles, from a packed profile. */
#include <stdint.h>

#include "cli/common/command.h"
#include "cli/common/messages.h"
#include "cli/drive/build_faults.h"
#include "cli/drive/foreground.h"
#include "cli/drive/interruption.h"
#include "cli/drive/plans.h"
#include "cli/drive/session.h"
#include "cli/drive/outcome.h"

enum { KEY_ARG = FIRST_OWN_KEY };

static const char *profile_name = DEFAULT_PROFILE;

static const char *take_option(int key, const char *value)
{
    if (key == KEY_ARG)
        return take_plugin_argument(value);
    profile_name = value;
    return *value ? NULL : "a file";
}

static int run(const struct options *options)
{
    struct profile_file profile;
    struct pgolens_journal journal;
    defer_signals(session_close);
    if (!open_profile(profile_name, &profile) || !session_open())
        return EXIT_BAD_INPUT;
    struct pgolens_build_plan plan = plan_using(&profile);
    plan_add(&plan, "dump");
    if (!session_enter(&plan))
        return EXIT_BAD_INPUT;
    int status = foreground_run(options->arguments, false);
    bool faulty = !session_leave(&journal) || explain_wrong_compiler(&journal) ||
                  (status == EXIT_FINE && explain_nothing_compiled(&journal)) ||
                  explain_leftovers(&journal);
    if (status != EXIT_FINE) {
        complain("the command failed with status %d", status);
        return status;
    }
    if (faulty)
        return EXIT_BAD_INPUT;
    warn_of_unhelped_units(&journal);
    return print_build_outcome(&journal, &profile) ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command build = {
    .name = "build",
    .rank = RANK_BUILD,
    .purpose = "build any project with that profile",
    .arguments = "-- COMMAND...",
    .description = "Runs COMMAND so that each GCC compile and link in it is optimised from the "
                   "packed profile FILE, and writes a dump.  COMMAND must compile again all that "
                   "training built.",
    .example = "  pgolens build -p app.pgo -- sh -c 'make clean && make'",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .own_options =
        (const struct argp_option[]){
            {"profile", 'p', "FILE", 0, "The profile to use (default: " DEFAULT_PROFILE ")", 0},
            ARG_OPTION(KEY_ARG),
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(build)
