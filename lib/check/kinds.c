#include "lib/check/kinds.h"

#include <string.h>

const struct pgolens_finding_row pgolens_findings[PGOLENS_FINDING_COUNT] = {
    [PGOLENS_FINDING_IDLE] = {"idle", false},
    [PGOLENS_FINDING_NO_PROFILE] = {"no-profile", true},
    [PGOLENS_FINDING_UNUSED] = {"unused", true},
    [PGOLENS_FINDING_NO_DUMP] = {"no-dump", true},
    [PGOLENS_FINDING_INCOMPLETE] = {"incomplete", false},
    [PGOLENS_FINDING_STALE] = {"stale", true},
    [PGOLENS_FINDING_FLAGS] = {"flags", true},
    [PGOLENS_FINDING_OUTDATED] = {"outdated", true},
    [PGOLENS_FINDING_RACY] = {"racy", false},
    [PGOLENS_FINDING_MUSTTAIL] = {"musttail", false},
    [PGOLENS_FINDING_FORK] = {"fork", false},
    [PGOLENS_FINDING_TRUNCATED] = {"truncated", false},
    [PGOLENS_FINDING_UNREADABLE] = {"unreadable", false},
    [PGOLENS_FINDING_VERSION] = {"version", false},
    [PGOLENS_FINDING_LTO_LINK] = {"lto-link", false},
    [PGOLENS_FINDING_UNTRAINED] = {"untrained", false},
    [PGOLENS_FINDING_DOMINANT_LOOP] = {"dominant-loop", false},
    [PGOLENS_FINDING_MIN_USED] = {"min-used", false},
};

enum pgolens_finding pgolens_finding_named(const char *word)
{
    enum pgolens_finding kind = 0;
    while (kind < PGOLENS_FINDING_COUNT && strcmp(pgolens_findings[kind].word, word) != 0)
        kind++;
    return kind;
}

enum pgolens_finding pgolens_fault_kind(enum pgolens_cause cause)
{
    if (cause == PGOLENS_CAUSE_TRUNCATED)
        return PGOLENS_FINDING_TRUNCATED;
    return cause == PGOLENS_CAUSE_VERSION ? PGOLENS_FINDING_VERSION : PGOLENS_FINDING_UNREADABLE;
}
