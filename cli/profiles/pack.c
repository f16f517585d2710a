/* pgolens pack: a profile as one file, for any checkout. */
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/common/command.h"
#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/text.h"
#include "cli/profiles/inputs.h"
#include "lib/pack/gather.h"
#include "lib/profiles/probe_programs.h"
#include "lib/support/whole_file.h"

static const char *output = "default.pgo";

static const char *take_option(int key, const char *value)
{
    (void)key;
    output = value;
    return *value ? NULL : "a file";
}

static void report_progress(size_t done, size_t total)
{
    progress("packing", done, total);
}

/* Gives the number of probe programs that it dropped. */
static size_t keep_packable(struct inputs *inputs)
{
    size_t kept = 0, probes = 0;
    for (size_t i = 0; i < inputs->copy_count; i++) {
        struct pgolens_copy *copy = inputs->copies[i];
        bool has_source = copy->file_count > 0 && *copy->files[0];
        if (pgolens_is_probe_program(copy->relative) ||
            (has_source && pgolens_is_probe_program(copy->files[0])))
            probes++;
        else if (has_source)
            inputs->copies[kept++] = copy;
        else
            leave_out(inputs, copy->path,
                      "it was trained without -fplugin=pgolens, so it does not name its source");
    }
    inputs->copy_count = kept;
    return probes;
}

/* A signal waits until the draft has been renamed or removed.  A link's target is replaced too, not
   written through, so that it is never half a file. */
static bool store(const struct pgolens_bytes *file)
{
    struct pgolens_error error;
    struct stat status;
    char target[PATH_MAX];
    sigset_t held, before;
    bool is_stream = stat(output, &status) == 0 && !S_ISREG(status.st_mode);
    (is_stream ? sigemptyset : sigfillset)(&held);
    sigprocmask(SIG_BLOCK, &held, &before);
    bool stored = pgolens_store_output(realpath(output, target) ? target : output, file, &error);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (!stored)
        complain("cannot write %s: %s", output, error.message);
    return stored;
}

static void print_outcome(const struct options *options, const struct inputs *inputs,
                          size_t unit_count, size_t probe_count, size_t size)
{
    if (options->json)
        print_json(json_pack("{so so so so so so}", "inputs", json_count(inputs->count),
                             "files_read", json_count(inputs->copy_count), "units",
                             json_count(unit_count), "probe_programs", json_count(probe_count),
                             "bytes", json_count(size), "left_out", left_out_json(inputs)));
    else
        printf("Packed %s unit%s into %s, %s bytes\n", count_text(unit_count),
               unit_count == 1 ? "" : "s", harmless(output), count_text(size));
}

static int run(const struct options *options)
{
    struct inputs inputs = {0};
    if (!read_inputs(options->arguments, options->argument_count,
                     INPUTS_WEIGHTED | INPUTS_OF_ONE_GCC, &inputs))
        return EXIT_BAD_INPUT;
    size_t probe_count = keep_packable(&inputs);
    if (inputs.copy_count == 0) {
        complain("%s holds nothing to pack: build the program with -fplugin=pgolens "
                 "-fprofile-generate and run it",
                 inputs.paths[0]);
        return EXIT_BAD_INPUT;
    }
    struct pgolens_gathering gathering = {inputs.copies, inputs.copy_count, inputs.count,
                                          inputs.is_packed, .progress = report_progress};
    struct pgolens_bytes file = {0};
    struct pgolens_error error;
    bool packed = pgolens_gather(&gathering, &file, &error);
    if (!packed)
        complain("%s: %s; nothing was written",
                 gathering.culprit ? gathering.culprit->path : output, error.message);
    else if (gathering.saturated_count > 0)
        complain("the counts of %s units saturate: their sums are more than GCC can hold",
                 count_text(gathering.saturated_count));
    packed = packed && store(&file);
    if (packed)
        print_outcome(options, &inputs, gathering.unit_count, probe_count, file.size);
    pgolens_bytes_free(&file);
    return packed ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command pack = {
    .name = "pack",
    .rank = RANK_MERGE,
    .purpose = "a profile as one file, for any checkout",
    .arguments = "(DIR|FILE)[:WEIGHT]...",
    .description =
        "Adds up trees of profiles and other packed files, and writes one file for "
        "-fplugin-arg-pgolens-profile.  It names each unit by its source, so it fits any "
        "checkout, build folder and object name.  A WEIGHT, a whole number, multiplies "
        "that input's counts.",
    .example = "  pgolens pack -o app.pgo build\n"
               "  pgolens pack -o app.pgo app.pgo:3 runs/today",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){
            {"output", 'o', "FILE", 0, "The file to write (default.pgo)", 0}, {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(pack)
