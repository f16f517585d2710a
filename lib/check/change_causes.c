#include "lib/check/change_causes.h"

#include <string.h>

#include "lib/support/pool.h"

static bool has_flag(const char *flags, const char *flag, size_t length)
{
    for (const char *at = flags; *at; at += strspn(at, " ")) {
        size_t own_length = strcspn(at, " ");
        if (own_length == length && strncmp(at, flag, length) == 0)
            return true;
        at += own_length;
    }
    return false;
}

/* Those of FLAGS that OTHERS lacks, each after a space. */
static const char *flags_beyond(void **pool, const char *flags, const char *others)
{
    char *text = pgolens_pool_array(pool, strlen(flags) + 2, 1), *end = text;
    for (const char *at = flags; text && *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (!has_flag(others, at, length)) {
            *end++ = ' ';
            end = mempcpy(end, at, length);
        }
        at += length;
    }
    return text;
}

static const char *flag_difference(void **pool, const char *trained_flags, const char *flags)
{
    const char *then = flags_beyond(pool, trained_flags, flags);
    const char *now = flags_beyond(pool, flags, trained_flags);
    if (!then || !now)
        return NULL;
    if (*then && *now)
        return pgolens_pool_format(pool, "it was trained with%s and built with%s", then, now);
    if (*then || *now)
        return pgolens_pool_format(pool, "only %s had%s%s", *then ? "training" : "this build", then,
                                   now);
    return pgolens_pool_format(pool, "it was trained with %s and built with %s", trained_flags,
                               flags);
}

struct pgolens_change_cause pgolens_change_cause(void **pool,
                                                 const struct pgolens_dump_staleness *staleness)
{
    struct pgolens_change_cause cause = {PGOLENS_FINDING_STALE, NULL};
    if (strcmp(staleness->trained_flags, staleness->flags) == 0) {
        if (!staleness->source_known)
            cause.text = "train again, with the flags of this build";
        else if (staleness->source_changed)
            cause.text = "the source was edited: train again";
        else
            cause.text = "the unit's source and flags are the same, so a header or a macro has "
                         "changed: train again";
        return cause;
    }
    const char *difference = flag_difference(pool, staleness->trained_flags, staleness->flags);
    if (!difference)
        return cause;
    if (staleness->source_changed) {
        cause.text = pgolens_pool_format(
            pool, "the source was edited, and %s: train again, with the flags of this build",
            difference);
    } else {
        cause.kind = PGOLENS_FINDING_FLAGS;
        cause.text = pgolens_pool_format(pool, "%s: give both builds the same flags", difference);
    }
    return cause;
}
