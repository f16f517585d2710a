/* What the commands that read profiles share. */
#ifndef PGOLENS_CLI_COMMON_PROFILE_TREE_H
#define PGOLENS_CLI_COMMON_PROFILE_TREE_H

#include "lib/support/tree.h"
#include "lib/profiles/weight.h"

#define WEIGHT_OPTION(key)                                                                         \
    {                                                                                              \
        "weight", key, "time|counters", 0,                                                         \
            "Weigh each block by its cost (the default), or take the raw arc counters", 0          \
    }

/* Takes the value of that option, as a command's take_option does. */
const char *take_weight(const char *value, enum pgolens_weight *weight);

/* Lists the files under PATH that are WANTED.  Returns false, after saying what to do, if PATH
   cannot be read.  The list lives until the command ends. */
bool list_tree(const char *path, bool (*wanted)(const char *name), struct pgolens_tree *tree);

/* The same, but it is a failure too if there are none, and unreadable folders are named. */
bool list_profiles(const char *path, bool (*wanted)(const char *name), struct pgolens_tree *tree);

void explain_no_profiles(const char *path);
void explain_no_sound_profile(const char *path);

#endif
