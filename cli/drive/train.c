/* pgolens train: instruments what a command compiles, and packs what it runs. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/check/verdict.h"
#include "cli/common/command.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/drive/build_faults.h"
#include "cli/drive/foreground.h"
#include "cli/drive/interruption.h"
#include "cli/drive/plans.h"
#include "cli/drive/raw_profiles.h"
#include "cli/drive/session.h"
#include "cli/drive/outcome.h"
#include "cli/drive/wording.h"
#include "lib/pack/read.h"
#include "lib/support/source_path.h"

enum { KEY_ARG = FIRST_OWN_KEY, KEY_ADD };
enum { SHUTDOWN_SECONDS = 5 };

static const char *output = DEFAULT_PROFILE;
static bool always_add;

static const char *take_option(int key, const char *value)
{
    if (key == KEY_ARG)
        return take_plugin_argument(value);
    if (key == KEY_ADD)
        always_add = true;
    else
        output = value;
    return *output ? NULL : "a file";
}

static bool has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_size > 0 || !S_ISREG(status.st_mode));
}

/* Training may take hours, so this is asked first. */
static bool can_write_output(void)
{
    const char *folder = must(pgolens_source_path(&kept_pool, ".", keep_format("%s/..", output)));
    if (has_contents(output) && !pgolens_is_pack(output))
        complain("%s is not a packed profile, so it is not replaced: remove it, or give -o another "
                 "file",
                 output);
    else if (access(*folder ? folder : ".", W_OK) != 0)
        complain("cannot write %s: %s", output, strerror(errno));
    else
        return true;
    return false;
}

static bool explain_no_profile(const struct pgolens_journal *journal,
                               const struct raw_profiles *raw)
{
    if (raw->count > 0)
        return false;
    if (!explain_nothing_compiled(journal))
        complain("%s got instrumented, but no program wrote a profile.  Have the command run the "
                 "program too, or run it now with: pgolens train -o %s -- PROGRAM...  It must end "
                 "by returning from main or calling exit, not by a signal or _exit",
                 counted(journal->counts[PGOLENS_EVENT_UNIT], "unit"), shell_word(output));
    else
        complain("no instrumented program wrote a profile either");
    return true;
}

/* With its weight, so that a colon in PATH is not taken for one. */
static char *as_input(const char *path)
{
    return keep_format("%s:1", path);
}

static bool pack(const struct raw_profiles *raw, bool adds)
{
    char *words[] = {"/proc/self/exe", "pack", "-o", (char *)output, "--", NULL, NULL, NULL, NULL};
    char **input = words;
    while (*input)
        input++;
    if (adds)
        *input++ = as_input(output);
    if (raw->count > raw->stray_count)
        *input++ = as_input(session_path(RAW_FOLDER));
    if (raw->stray_count > 0)
        *input = as_input(session_path(STRAY_FOLDER));
    if (foreground_run(words, true) == EXIT_FINE)
        return true;
    complain("the profiles of this run are kept in %s, for 'pgolens pack'", session_path(""));
    session_keep();
    return false;
}

static void tidy_up(void)
{
    complain("training was interrupted");
    session_close();
}

static int train_with(char *const *words)
{
    struct pgolens_build_plan plan = plan_for(PGOLENS_PHASE_TRAIN);
    struct pgolens_journal journal;
    struct raw_profiles raw;
    struct timespec began;
    /* The clock that files get their times from. */
    clock_gettime(CLOCK_REALTIME_COARSE, &began);
    setenv("GCOV_PREFIX", session_path(RAW_FOLDER), 1);
    unsetenv("GCOV_PREFIX_STRIP");
    if (!session_enter(&plan))
        return EXIT_BAD_INPUT;
    int status = foreground_run(words, false);
    if (status == EXIT_FINE && !foreground_await_orphans(SHUTDOWN_SECONDS))
        complain("warning: a process that the command started is still running, and its counts are "
                 "missing.  Have the command shut it down and wait for it");
    if (!session_leave(&journal) || explain_wrong_compiler(&journal))
        return status ? status : EXIT_BAD_INPUT;
    if (status != EXIT_FINE) {
        complain("the command failed with status %d, so %s was not written", status, output);
        return status;
    }
    collect_raw_profiles(&journal, began, &raw);
    if (explain_no_profile(&journal, &raw))
        return EXIT_BAD_INPUT;
    bool existed = has_contents(output), adds = existed && (always_add || raw.earlier_count > 0);
    if (!pack(&raw, adds))
        return EXIT_BAD_INPUT;
    warn_of_unhelped_units(&journal);
    print_training_outcome(&journal, &raw,
                           adds      ? "added to"
                           : existed ? "replaced"
                                     : "wrote",
                           output);
    return EXIT_FINE;
}

static int run(const struct options *options)
{
    defer_signals(tidy_up);
    return can_write_output() && session_open() ? train_with(options->arguments) : EXIT_BAD_INPUT;
}

static struct command train = {
    .name = "train",
    .rank = RANK_TRAIN,
    .purpose = "build and run any project, and keep its profile in one file",
    .arguments = "-- COMMAND...",
    .description =
        "Runs COMMAND so that each GCC compile and link in it is instrumented, and packs the "
        "counts of all that it runs into FILE.  No build file needs an edit.  If it runs code that "
        "an earlier 'train' built, the counts are added to FILE; otherwise they replace it.",
    .example = "  pgolens train -o app.pgo -- sh -c './configure && make && ./prog input'\n"
               "  pgolens train -o app.pgo -- ./prog more-input",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .own_options =
        (const struct argp_option[]){
            {"output", 'o', "FILE", 0, "The profile to write (default: " DEFAULT_PROFILE ")", 0},
            {"add", KEY_ADD, NULL, 0, "Add to FILE even after a fresh build", 0},
            ARG_OPTION(KEY_ARG),
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(train)
