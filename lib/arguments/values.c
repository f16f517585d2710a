#include "lib/arguments/values.h"

#include <stdlib.h>
#include <string.h>

#include "pgolens/unit.h"

typedef struct pgolens_settings settings;
typedef struct pgolens_value_type value_type;

static bool is(const char *value, const char *word)
{
    return value && strcmp(value, word) == 0;
}

static bool read_flag(const char *value, void *field, settings *all)
{
    (void)all;
    *(bool *)field = true;
    return !value;
}

static bool read_switch(const char *value, void *field, settings *all)
{
    (void)all;
    *(bool *)field = is(value, "on");
    return is(value, "on") || is(value, "off");
}

static bool read_model(const char *value, void *field, settings *all)
{
    (void)all;
    *(bool *)field = is(value, "latency");
    return is(value, "latency") || is(value, "basic");
}

static bool read_force(const char *value, void *field, settings *all)
{
    enum pgolens_forced_form *form = field;
    if (is(value, "calls"))
        all->force_calls = true;
    else
        *form = is(value, "select") ? PGOLENS_FORCE_SELECT : PGOLENS_FORCE_BRANCH;
    return is(value, "calls") || is(value, "select") || is(value, "branch");
}

static bool read_stale(const char *value, void *field, settings *all)
{
    all->stale_given = true;
    *(enum pgolens_stale_rule *)field = is(value, "match")  ? PGOLENS_STALE_MATCH
                                        : is(value, "drop") ? PGOLENS_STALE_DROP
                                                            : PGOLENS_STALE_ERROR;
    return is(value, "match") || is(value, "drop") || is(value, "error");
}

static bool read_targets(const char *value, void *field, settings *all)
{
    (void)all;
    if (!value || *value < '0' || *value > '9')
        return false;
    char *end = NULL;
    unsigned long targets = strtoul(value, &end, 10);
    *(uint32_t *)field = (uint32_t)targets;
    return !*end && targets <= PGOLENS_HISTOGRAM_PAIRS;
}

static bool read_percent(const char *value, void *field, settings *all)
{
    (void)all;
    return value && pgolens_percent_parse(value, field);
}

static bool read_hot(const char *value, void *field, settings *all)
{
    all->hot_threshold = is(value, "gcc") ? PGOLENS_HOT_LEAVE : PGOLENS_HOT_REPLACE;
    return is(value, "gcc") || read_percent(value, field, all);
}

static bool read_trim(const char *value, void *field, settings *all)
{
    all->trim_given = true;
    return read_percent(value, field, all);
}

static bool read_mispredict(const char *value, void *field, settings *all)
{
    all->assume_mispredict = true;
    return read_percent(value, field, all);
}

static bool read_text(const char *value, void *field, settings *all)
{
    (void)all;
    *(const char **)field = value;
    return value && *value;
}

const value_type pgolens_flag_value = {"", "no value", read_flag};
const value_type pgolens_switch_value = {"=on|off", "on or off", read_switch};
const value_type pgolens_model_value = {"=basic|latency", "basic or latency", read_model};
const value_type pgolens_force_value = {"=select|branch|calls", "select, branch or calls",
                                        read_force};
const value_type pgolens_stale_value = {"=match|drop|error", "match, drop or error", read_stale};
const value_type pgolens_pack_value = {"=FILE", "a file from 'pgolens pack'", read_text};
const value_type pgolens_targets_value = {"=N", "a whole number from 0 to 32", read_targets};
const value_type pgolens_percent_value = {"=PCT", PGOLENS_PERCENT_SYNTAX, read_percent};
const value_type pgolens_hot_value = {"=PCT|gcc", PGOLENS_PERCENT_SYNTAX ", or gcc", read_hot};
const value_type pgolens_trim_value = {"=PCT", PGOLENS_PERCENT_SYNTAX, read_trim};
const value_type pgolens_mispredict_value = {"=PCT", PGOLENS_PERCENT_SYNTAX, read_mispredict};
const value_type pgolens_text_value = {"=TEXT", "any text", read_text};
const value_type pgolens_glob_value = {"=GLOB", "a shell pattern", read_text};
const value_type pgolens_directory_value = {"=DIR", "a directory", read_text};
const value_type pgolens_summary_value = {"=FILE", "a file from 'pgolens summary -o'", read_text};
