/* pgolens merge: one profile from many runs. */
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/text.h"
#include "cli/profiles/inputs.h"
#include "cli/profiles/output_tree.h"
#include "lib/merge/pairing.h"
#include "lib/merge/sum.h"

static const char *output;

static const char *take_option(int key, const char *value)
{
    (void)key;
    output = value;
    return *value ? NULL : "a directory";
}

static bool spares_inputs(const struct inputs *inputs, const char *const *folders, const char *path)
{
    const char *resolved = resolve_future_path(path);
    for (size_t i = 0; resolved && i < inputs->count; i++) {
        size_t length = strlen(folders[i]);
        if (strncmp(resolved, folders[i], length) == 0 &&
            (length == 1 || resolved[length] == '/' || resolved[length] == '\0')) {
            complain("writing %s would change the input %s: name another output", path, folders[i]);
            return false;
        }
    }
    return true;
}

static bool merge_group(struct pgolens_sum *sum, const struct pgolens_group *group,
                        struct output_tree *tree)
{
    const struct pgolens_copy *first = group->copies[0];
    struct pgolens_bytes gcda = {0};
    struct pgolens_error error;
    if (group->kept_from)
        complain("%s is not added to %s, since they ran in different programs; `pgolens pack` adds "
                 "such units up",
                 first->path, group->kept_from->path);
    bool added = pgolens_sum_copies(sum, group->copies, group->count, &gcda, &error);
    if (!added && error.cause == PGOLENS_CAUSE_VERSION)
        refuse_builds(first->path, sum->culprit->path, error.message);
    else if (!added)
        complain("%s: %s", sum->culprit->path, error.message);
    else if (sum->saturated)
        complain("%s: its counts saturate: the sum is more than GCC can hold", first->relative);
    added = added && output_tree_add(tree, first->relative, &gcda);
    pgolens_bytes_free(&gcda);
    return added;
}

static bool merge_all(const struct inputs *inputs, const char *const *folders,
                      struct output_tree *tree)
{
    struct pgolens_groups groups;
    struct pgolens_labels *labels = keep_array(inputs->count, sizeof *labels);
    struct pgolens_sum sum = {.relabelling = {.labels = labels}};
    bool merged =
        pgolens_pair_copies(inputs->copies, inputs->copy_count, true, &kept_pool, &groups) &&
        pgolens_labels_make(inputs->copies, inputs->copy_count, false, labels, inputs->count);
    must(merged ? labels : NULL);
    for (size_t i = 0; i < inputs->count; i++) {
        sum.relabelling.contexts |= labels[i].moves_idents;
        sum.as_mapped |= inputs->is_packed[i];
    }
    for (size_t i = 0; merged && i < groups.count; i++) {
        const char *relative = groups.items[i].copies[0]->relative;
        merged = (!tree->existed ||
                  spares_inputs(inputs, folders, keep_format("%s/%s", output, relative))) &&
                 merge_group(&sum, &groups.items[i], tree);
        progress("merging", i + 1, groups.count);
    }
    pgolens_labels_free(labels, inputs->count);
    return merged;
}

static void print_outcome(const struct options *options, const struct inputs *inputs,
                          size_t file_count)
{
    size_t merged = inputs->copy_count;
    if (options->json)
        print_json(json_pack("{so so so so}", "inputs", json_count(inputs->count), "files_read",
                             json_count(merged), "files_written", json_count(file_count),
                             "left_out", left_out_json(inputs)));
    else
        printf("Merged %s file%s into %s in %s\n", count_text(merged), merged == 1 ? "" : "s",
               count_text(file_count), harmless(output));
}

static int run(const struct options *options)
{
    struct inputs inputs = {0};
    struct output_tree tree;
    if (!output) {
        complain("merge needs -o OUT, the directory to write");
        return EXIT_BAD_INPUT;
    }
    if (!read_inputs(options->arguments, options->argument_count,
                     INPUTS_WEIGHTED | INPUTS_OF_ONE_GCC, &inputs))
        return EXIT_BAD_INPUT;
    const char **folders = (const char **)keep_array(inputs.count, sizeof *folders);
    for (size_t i = 0; i < inputs.count; i++)
        folders[i] = must(resolve_future_path(inputs.paths[i]));
    if (!spares_inputs(&inputs, folders, output) || !output_tree_begin(&tree, output) ||
        !output_tree_end(&tree, merge_all(&inputs, folders, &tree)))
        return EXIT_BAD_INPUT;
    print_outcome(options, &inputs, tree.file_count);
    return EXIT_FINE;
}

static struct command merge = {
    .name = "merge",
    .rank = RANK_MERGE,
    .purpose = "one profile from many runs",
    .arguments = "-o OUT DIR[:WEIGHT]...",
    .description = "Adds up the profiles under each DIR, unit by unit, and writes them under OUT, "
                   "each at its place in the first tree that has it.  A WEIGHT, a whole number, "
                   "multiplies that tree's counts.  Lines may have moved, but nothing is written "
                   "if a function's control flow differs.",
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
