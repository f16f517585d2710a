#include "cli/profiles/inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/profile_tree.h"
#include "lib/pack/read.h"

static bool is_gcda(const char *name)
{
    return pgolens_has_suffix(name, PGOLENS_GCDA_SUFFIX);
}

/* A colon in the name of a file that exists belongs to the name. */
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

void leave_out(struct inputs *inputs, const char *path, const char *cause)
{
    const char **entry = KEEP_APPEND(inputs->left_out, inputs->left_out_count);
    *entry = path;
    complain("%s: left out: %s", path, cause);
}

json_t *left_out_json(const struct inputs *inputs)
{
    json_t *paths = json_array();
    for (size_t i = 0; i < inputs->left_out_count; i++)
        json_array_append_new(paths, json_text(inputs->left_out[i]));
    return paths;
}

bool refuse_builds(const char *first, const char *other, const char *difference)
{
    complain("%s and %s are of different builds: %s; nothing was written", first, other,
             difference);
    return false;
}

static bool read_input(char *path, unsigned rules, struct inputs *inputs)
{
    struct pgolens_tree tree;
    struct pgolens_error error;
    uint64_t weight = 1;
    if ((rules & INPUTS_WEIGHTED && !split_argument(path, &weight)) ||
        !list_profiles(path, is_gcda, &tree))
        return false;
    inputs->paths[inputs->count] = path;
    inputs->is_packed[inputs->count] = pgolens_is_pack(path);
    for (size_t i = 0; i < tree.file_count; i++) {
        struct pgolens_copy *copy = keep_array(1, sizeof *copy);
        *copy = (struct pgolens_copy){tree.files[i].path, tree.files[i].relative, inputs->count,
                                      .weight = weight};
        progress("reading profiles", i + 1, tree.file_count);
        if (!pgolens_copy_survey(copy, &kept_pool, &error)) {
            leave_out(inputs, copy->path, error.message);
            continue;
        }
        struct pgolens_copy **entry = must(pgolens_pool_append(
            &kept_pool, (void *)&inputs->copies, &inputs->copy_count, sizeof(void *)));
        *entry = copy;
        /* No one compiler could use a sum of several versions, even if they share no file. */
        if (rules & INPUTS_OF_ONE_GCC && copy->version != inputs->copies[0]->version)
            return refuse_builds(inputs->copies[0]->path, copy->path,
                                 "they are from different versions of GCC");
    }
    return true;
}

bool read_inputs(char *const *arguments, size_t count, unsigned rules, struct inputs *inputs)
{
    inputs->paths = (const char **)keep_array(count, sizeof *inputs->paths);
    inputs->is_packed = keep_array(count, sizeof *inputs->is_packed);
    for (; inputs->count < count; inputs->count++)
        if (!read_input(arguments[inputs->count], rules, inputs))
            return false;
    if (inputs->copy_count == 0)
        explain_no_sound_profile(inputs->paths[0]);
    return inputs->copy_count > 0;
}
