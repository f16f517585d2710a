/* pgolens merge: one profile from many runs. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/command.h"
#include "cli/common/json.h"
#include "pgolens/gcda.h"
#include "cli/common/memory.h"
#include "cli/profiles/merge_file.h"
#include "cli/common/messages.h"
#include "cli/profiles/output_tree.h"
#include "cli/common/profile_tree.h"
#include "cli/common/text.h"

/* A kind of file that training leaves.  Another needs a line here and nothing more. */
static const struct format {
    const char *suffix;
    /* Appends the sum of COPIES to OUT, or nothing if all are damaged.  Says why if it fails. */
    bool (*merge)(struct merge_copy *copies, size_t count, struct pgolens_bytes *out);
} formats[] = {{PGOLENS_GCDA_SUFFIX, merge_gcda}};

static const char *output;

static const char *take_option(int key, const char *value)
{
    (void)key;
    output = value;
    return *value ? NULL : "a directory";
}

static const struct format *format_of(const char *name)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (pgolens_has_suffix(name, formats[i].suffix))
            return &formats[i];
    return NULL;
}

static bool is_merged(const char *name)
{
    return format_of(name) != NULL;
}

struct inputs {
    size_t count, copy_count;
    const char **folders;      /* resolved */
    struct merge_copy *copies; /* by relative path, then in the order of the arguments */
};

/* A colon in the name of a directory that exists belongs to the name. */
static bool split_argument(char *argument, uint64_t *weight)
{
    char *colon = strrchr(argument, ':');
    *weight = 1;
    if (!colon || strchr(colon, '/') || access(argument, F_OK) == 0)
        return true;
    errno = 0;
    *weight = strtoull(colon + 1, NULL, 10);
    if (colon[1 + strspn(colon + 1, "0123456789")] || *weight == 0 || errno) {
        complain("%s: a weight must be a whole number from 1 to 2^64 - 1; to make one run count "
                 "less, give the others more",
                 argument);
        return false;
    }
    *colon = '\0';
    return true;
}

static int by_path(const void *left, const void *right)
{
    const struct merge_copy *a = left, *b = right;
    int order = strcmp(a->file->relative, b->file->relative);
    return order ? order : (a->input > b->input) - (a->input < b->input);
}

static bool list_inputs(const struct options *options, struct inputs *inputs)
{
    inputs->folders = keep_array(options->argument_count, sizeof *inputs->folders);
    for (; inputs->count < options->argument_count; inputs->count++) {
        char *path = options->arguments[inputs->count];
        struct pgolens_tree tree;
        uint64_t weight = 1;
        if (!split_argument(path, &weight) || !list_profiles(path, is_merged, &tree))
            return false;
        inputs->folders[inputs->count] = must(resolve_future_path(path));
        for (size_t i = 0; i < tree.file_count; i++) {
            struct merge_copy *copy = KEEP_APPEND(inputs->copies, inputs->copy_count);
            *copy = (struct merge_copy){&tree.files[i], inputs->count, weight, false};
        }
    }
    if (inputs->copy_count > 1)
        qsort(inputs->copies, inputs->copy_count, sizeof *inputs->copies, by_path);
    return true;
}

static bool spares_inputs(const struct inputs *inputs, const char *path)
{
    const char *resolved = resolve_future_path(path);
    for (size_t i = 0; resolved && i < inputs->count; i++) {
        size_t length = strlen(inputs->folders[i]);
        if (strncmp(resolved, inputs->folders[i], length) == 0 &&
            (length == 1 || resolved[length] == '/' || resolved[length] == '\0')) {
            complain("writing %s would change the input %s: name another output", path,
                     inputs->folders[i]);
            return false;
        }
    }
    return true;
}

static bool merge_all(const struct inputs *inputs, struct output_tree *tree)
{
    bool merged = true;
    for (size_t first = 0, end = 0; merged && first < inputs->copy_count; first = end) {
        const char *relative = inputs->copies[first].file->relative;
        struct pgolens_bytes sum = {0};
        while (end < inputs->copy_count && !strcmp(inputs->copies[end].file->relative, relative))
            end++;
        merged =
            (!tree->existed || spares_inputs(inputs, keep_format("%s/%s", output, relative))) &&
            format_of(relative)->merge(inputs->copies + first, end - first, &sum) &&
            ((sum.size == 0 && !sum.failed) || output_tree_add(tree, relative, &sum));
        pgolens_bytes_free(&sum);
        progress("merging", end, inputs->copy_count);
    }
    if (merged && tree->file_count == 0)
        explain_no_sound_profile(inputs->folders[0]);
    return merged && tree->file_count > 0;
}

static void print_outcome(const struct options *options, const struct inputs *inputs,
                          size_t file_count)
{
    json_t *left_out = json_array();
    for (size_t i = 0; i < inputs->copy_count; i++)
        if (inputs->copies[i].left_out)
            json_array_append_new(left_out, json_text(inputs->copies[i].file->path));
    size_t merged = inputs->copy_count - json_array_size(left_out);
    if (options->json)
        print_json(json_pack("{so so so sO}", "inputs", json_count(inputs->count), "files_read",
                             json_count(merged), "files_written", json_count(file_count),
                             "left_out", left_out));
    else
        printf("Merged %s file%s into %s in %s\n", count_text(merged), merged == 1 ? "" : "s",
               count_text(file_count), harmless(output));
    json_decref(left_out);
}

static int run(const struct options *options)
{
    struct inputs inputs = {0};
    struct output_tree tree;
    if (!output) {
        complain("merge needs -o OUT, the directory to write");
        return EXIT_BAD_INPUT;
    }
    if (!list_inputs(options, &inputs) || !spares_inputs(&inputs, output) ||
        !output_tree_begin(&tree, output) || !output_tree_end(&tree, merge_all(&inputs, &tree)))
        return EXIT_BAD_INPUT;
    print_outcome(options, &inputs, tree.file_count);
    return EXIT_FINE;
}

static struct command merge = {
    .name = "merge",
    .rank = RANK_MERGE,
    .purpose = "one profile from many runs",
    .arguments = "-o OUT DIR[:WEIGHT]...",
    .description = "Adds up the profiles under each DIR, file by file, and writes them to the same "
                   "places under OUT.  A WEIGHT, a whole number, multiplies that tree's counts.  "
                   "Nothing is written unless all the trees are of one build.",
    .example = "  pgolens merge -o profile runs/production:10 runs/tests",
    .min_arguments = 1,
    .max_arguments = SIZE_MAX,
    .takes = TAKES_JSON,
    .own_options =
        (const struct argp_option[]){{"output", 'o', "OUT", 0, "The directory to write", 0}, {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(merge)
