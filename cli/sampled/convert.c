/* pgolens convert: a sampled profile, rewritten for one GCC. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/common/command.h"
#include "cli/common/json.h"
#include "lib/sampled/sampled.h"
#include "lib/support/saturate.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/text.h"

enum { KEY_GCC = FIRST_OWN_KEY };
enum { OLDEST_GCC = 11, NEWEST_GCC = 16 };

static const char *output = PGOLENS_SAMPLED_DEFAULT_FILE;
static unsigned gcc_major = PGOLENS_TARGET_GCC_MAJOR;

static const char *take_option(int key, const char *value)
{
    if (key == 'o') {
        output = value;
        return *value ? NULL : "a file name";
    }
    char *rest = NULL;
    unsigned long major = strtoul(value, &rest, 10);
    gcc_major = (unsigned)major;
    return (!*rest || *rest == '.') && major >= OLDEST_GCC && major <= NEWEST_GCC
               ? NULL
               : "a GCC version from 11 to 16";
}

static uint64_t total_samples(const struct pgolens_sampled *profile)
{
    uint64_t total = 0;
    for (size_t i = 0; i < profile->function_count; i++)
        total = pgolens_add_counts(total, pgolens_sampled_total(&profile->functions[i]));
    return total;
}

static bool write_profile(const struct pgolens_sampled *profile)
{
    struct pgolens_bytes file = {0};
    struct pgolens_error error;
    pgolens_sampled_encode(profile, &file);
    bool written = pgolens_store_output(output, &file, &error);
    pgolens_bytes_free(&file);
    if (!written)
        complain("cannot write %s: %s", output, error.message);
    return written;
}

static void print_result(const struct pgolens_sampled *profile, size_t estimated, bool json)
{
    if (json) {
        print_json(json_pack(
            "{so si si so so so}", "file", json_text(output), "gcc", gcc_major, "version",
            profile->version, "functions", json_count(profile->function_count), "samples",
            json_count(total_samples(profile)), "estimated_entries", json_count(estimated)));
        return;
    }
    printf("%s: AutoFDO version %u, for GCC %u; functions: %s, samples: %s\n", harmless(output),
           profile->version, gcc_major, count_text(profile->function_count),
           count_text(total_samples(profile)));
    if (estimated > 0)
        printf("Functions whose entry count was estimated from their first line: %s\n",
               count_text(estimated));
}

static bool convert_profile(const char *input, struct pgolens_sampled *profile, bool json)
{
    struct pgolens_error error;
    size_t estimated = 0;
    if (!pgolens_sampled_read(input, profile, &error) ||
        !pgolens_sampled_adapt(profile, gcc_major, &estimated, &error)) {
        complain("%s: %s", input, error.message);
        return false;
    }
    if (total_samples(profile) == 0) {
        complain("%s: the profile has no samples; create_gcov needs the binary that was recorded, "
                 "built with -gdwarf-4, and -use_lbr=false unless perf recorded branches",
                 input);
        return false;
    }
    if (!write_profile(profile))
        return false;
    print_result(profile, estimated, json);
    return true;
}

static int run(const struct options *options)
{
    struct pgolens_sampled profile;
    bool converted = convert_profile(options->arguments[0], &profile, options->json);
    pgolens_sampled_free(&profile);
    return converted ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command convert = {
    .name = "convert",
    .rank = RANK_OTHER,
    .purpose = "a sampled profile that this GCC can read",
    .arguments = "FILE",
    .description = "Rewrites an AutoFDO profile of version 1 to 3, or one from create_gcov, so "
                   "that -fauto-profile can use it.",
    .example = "  create_gcov --binary=prog --profile=perf.data --gcov=raw.afdo -use_lbr=false\n"
               "  pgolens convert -o prog.afdo raw.afdo",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){
            {"output", 'o', "FILE", 0, "Write FILE instead of fbdata.afdo", 0},
            {"gcc", KEY_GCC, "VERSION", 0,
             "Write for this GCC instead of the one that pgolens was built for", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(convert)
