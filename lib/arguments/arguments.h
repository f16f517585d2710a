/* The plugin's arguments: the one table that parsing, `help`, `tune` and the LTO plan all read. */
#ifndef PGOLENS_ARGUMENTS_ARGUMENTS_H
#define PGOLENS_ARGUMENTS_ARGUMENTS_H

#include "pgolens/bytes.h"
#include "pgolens/percent.h"

enum pgolens_hot_rule { PGOLENS_HOT_ONLY_LOWER, PGOLENS_HOT_REPLACE, PGOLENS_HOT_LEAVE };
enum pgolens_stale_rule { PGOLENS_STALE_MATCH, PGOLENS_STALE_DROP, PGOLENS_STALE_ERROR };
enum pgolens_forced_form { PGOLENS_FORCE_NONE, PGOLENS_FORCE_SELECT, PGOLENS_FORCE_BRANCH };

struct pgolens_settings {
    pgolens_percent hot, cold, icp_cutoff, select_cutoff, inline_cutoff, trim_cutoff, mispredict;
    uint32_t icp_targets;
    enum pgolens_hot_rule hot_threshold;
    enum pgolens_forced_form force;
    enum pgolens_stale_rule stale;
    bool stale_given;
    bool force_calls, assume_mispredict, trim_given, latency_model;
    bool promote_calls, cross_unit, select, join, lift_inline_limits, trim, layout, align, recount;
    bool order, peel_switches, copies;
    bool contexts, dump, misexpect, help;

    /* Null unless given; they point into the argument. */
    const char *profile, *root, *summary, *summary_hash, *last_skip;

    /* The arguments that an object carries to lto1, each ending in NUL. */
    struct pgolens_bytes carried;
};

/* What `tune` varies.  A decision's cutoff and its off switch are one knob, since only one of them
   can matter. */
enum pgolens_knob {
    PGOLENS_KNOB_HOT,
    PGOLENS_KNOB_COLD,
    PGOLENS_KNOB_ICP,
    PGOLENS_KNOB_SELECT,
    PGOLENS_KNOB_JOIN,
    PGOLENS_KNOB_INLINE,
    PGOLENS_KNOB_TRIM,
    PGOLENS_KNOB_LAYOUT,
    PGOLENS_KNOBS
};

enum {
    PGOLENS_ARGUMENT_CUTOFF = 1,     /* a percentile, which only a compile can turn into a count */
    PGOLENS_ARGUMENT_INCIDENTAL = 2, /* changes no code, so -g and -flto must not record it */
    PGOLENS_ARGUMENT_LOCAL = 4       /* of no use to lto1 */
};

enum { PGOLENS_MOST_TRIES = 4 };

struct pgolens_argument {
    const char *key;
    const struct pgolens_value_type {
        const char *placeholder, *valid;
        /* Stores VALUE, which is null for a bare key.  False if it is not valid. */
        bool (*read)(const char *value, void *field, struct pgolens_settings *settings);
    } * type;
    size_t field; /* its offset in the settings */
    const char *meaning;
    unsigned traits;
    enum pgolens_knob knob;
    struct pgolens_try {
        unsigned turn; /* `tune` starts with the lowest, and a short search gets no further */
        const char *argument;
    } tries[PGOLENS_MOST_TRIES];
};

extern const struct pgolens_argument pgolens_arguments[];
extern const size_t pgolens_argument_count;

struct pgolens_settings pgolens_default_settings(void);

/* The row for TEXT, which is KEY or KEY=VALUE; null if there is no such key. */
const struct pgolens_argument *pgolens_argument_for(const char *text);

/* False, with SETTINGS as they were, for an unknown key or a bad value. */
bool pgolens_apply_argument(struct pgolens_settings *settings, const char *text);

/* Whether TEXT would leave the defaults as they are. */
bool pgolens_argument_is_default(const char *text);

/* Whether TEXT asks for another percentile than SETTINGS have. */
bool pgolens_argument_moves_cutoff(const struct pgolens_settings *settings, const char *text);

void pgolens_settings_free(struct pgolens_settings *settings);

#endif
