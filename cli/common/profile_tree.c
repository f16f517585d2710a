#include "cli/common/profile_tree.h"

#include <string.h>

#include "cli/common/messages.h"
#include "lib/pack/members.h"

const char *take_weight(const char *value, enum pgolens_weight *weight)
{
    bool counters = strcmp(value, "counters") == 0;
    *weight = counters ? PGOLENS_WEIGHT_COUNTERS : PGOLENS_WEIGHT_TIME;
    return counters || strcmp(value, "time") == 0 ? NULL : "time or counters";
}

bool list_tree(const char *path, bool (*wanted)(const char *name), struct pgolens_tree *tree)
{
    struct pgolens_error error;
    if (pgolens_profiles_list(path, &(struct pgolens_walk){.wanted = wanted}, tree, &error))
        return true;
    complain("%s: %s; first build with -fprofile-generate and run the program, then name the "
             "directory of its .gcda files",
             path, error.message);
    return false;
}

bool list_profiles(const char *path, bool (*wanted)(const char *name), struct pgolens_tree *tree)
{
    if (!list_tree(path, wanted, tree))
        return false;
    for (size_t i = 0; i < tree->closed_count; i++)
        complain("%s/%s: left out: the folder cannot be read", path, tree->closed[i]);
    if (tree->file_count == 0)
        explain_no_profiles(path);
    return tree->file_count > 0;
}

void explain_no_profiles(const char *path)
{
    complain("%s holds no profiles: first build with -fplugin=pgolens -fprofile-generate and run "
             "the program, then name the directory of its .gcda files",
             path);
}

void explain_no_sound_profile(const char *path)
{
    complain("%s: no profile there could be read; delete them and run the program that was built "
             "with -fprofile-generate again",
             path);
}
