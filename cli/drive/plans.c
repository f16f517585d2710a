#include "cli/drive/plans.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/drive/wording.h"
#include "lib/arguments/arguments.h"
#include "lib/pack/read.h"

static struct pgolens_build_plan given;

void plan_add(struct pgolens_build_plan *plan, const char *argument)
{
    *(const char **)KEEP_APPEND(plan->arguments, plan->argument_count) = argument;
}

const char *take_plugin_argument(const char *value)
{
    const struct pgolens_argument *argument = pgolens_argument_for(value);
    struct pgolens_settings settings = pgolens_default_settings();
    bool valid = pgolens_apply_argument(&settings, value);
    pgolens_settings_free(&settings);
    if (!argument)
        return "one of the plugin's arguments, such as hot=99.99";
    if (!valid)
        return keep_format("%s with %s", argument->key, argument->type->valid);
    plan_add(&given, value);
    return NULL;
}

struct pgolens_build_plan plan_for(enum pgolens_phase phase)
{
    struct pgolens_build_plan plan = {.phase = phase};
    for (size_t i = 0; phase != PGOLENS_PHASE_PLAIN && i < given.argument_count; i++)
        plan_add(&plan, given.arguments[i]);
    return plan;
}

static bool count_sources(const char *path, size_t *count, struct pgolens_error *error)
{
    static struct pgolens_pack pack;
    struct pgolens_pack_entry entry;
    if (!pgolens_pack_open(path, &pack, error))
        return false;
    bool sound = pgolens_pack_verify(&pack, error);
    for (uint32_t i = 0; sound && i < pack.unit_count; i++) {
        sound = pgolens_pack_read_entry(&pack, i, &entry, error);
        *count += sound && entry.variant == 1;
    }
    pgolens_pack_close(&pack);
    return sound;
}

bool open_profile(const char *name, struct profile_file *profile)
{
    char path[PATH_MAX];
    struct pgolens_error error;
    if (!realpath(name, path)) {
        complain("cannot read %s: %s.  Make it with: pgolens train -o %s -- COMMAND", name,
                 strerror(errno), shell_word(name));
        return false;
    }
    *profile = (struct profile_file){keep_format("%s", path), 0};
    if (count_sources(path, &profile->source_count, &error))
        return true;
    complain("%s: %s", name, error.message);
    return false;
}

struct pgolens_build_plan plan_using(const struct profile_file *profile)
{
    struct pgolens_build_plan plan = plan_for(PGOLENS_PHASE_USE);
    plan_add(&plan, keep_format("profile=%s", profile->path));
    return plan;
}
