/* From the options of a driving command to its plans. */
#ifndef PGOLENS_CLI_DRIVE_PLANS_H
#define PGOLENS_CLI_DRIVE_PLANS_H

#include "lib/drive/plan.h"

#define DEFAULT_PROFILE "default.pgo"

#define ARG_OPTION(key)                                                                            \
    {                                                                                              \
        "arg", key, "KEY[=VALUE]", 0, "Give the plugin this argument; may be repeated", 0          \
    }

/* Takes the value of that option, as a command's take_option does. */
const char *take_plugin_argument(const char *value);

/* A plan with the arguments taken so far, unless it is one without the plugin. */
struct pgolens_build_plan plan_for(enum pgolens_phase phase);

void plan_add(struct pgolens_build_plan *plan, const char *argument);

struct profile_file {
    const char *path; /* in full */
    size_t source_count;
};

/* Checks all of the packed profile NAME.  Says why if it cannot be used. */
bool open_profile(const char *name, struct profile_file *profile);

struct pgolens_build_plan plan_using(const struct profile_file *profile);

#endif
