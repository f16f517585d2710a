/* The kinds of finding.  docs/check.md explains each. */
#ifndef PGOLENS_CHECK_KINDS_H
#define PGOLENS_CHECK_KINDS_H

#include "pgolens/error.h"

enum pgolens_finding {
    PGOLENS_FINDING_IDLE,
    PGOLENS_FINDING_NO_PROFILE,
    PGOLENS_FINDING_UNUSED,
    PGOLENS_FINDING_NO_DUMP,
    PGOLENS_FINDING_INCOMPLETE,
    PGOLENS_FINDING_STALE,
    PGOLENS_FINDING_FLAGS,
    PGOLENS_FINDING_OUTDATED,
    PGOLENS_FINDING_RACY,
    PGOLENS_FINDING_MUSTTAIL,
    PGOLENS_FINDING_FORK,
    PGOLENS_FINDING_TRUNCATED,
    PGOLENS_FINDING_UNREADABLE,
    PGOLENS_FINDING_VERSION,
    PGOLENS_FINDING_LTO_LINK,
    PGOLENS_FINDING_UNTRAINED,
    PGOLENS_FINDING_DOMINANT_LOOP,
    PGOLENS_FINDING_MIN_USED,
    PGOLENS_FINDING_COUNT
};

struct pgolens_finding_row {
    const char *word;
    bool costs_only_use; /* the used share tells all the harm that it does */
};

extern const struct pgolens_finding_row pgolens_findings[PGOLENS_FINDING_COUNT];

/* PGOLENS_FINDING_COUNT if there is none. */
enum pgolens_finding pgolens_finding_named(const char *word);

/* The kind for a file that could not be read. */
enum pgolens_finding pgolens_fault_kind(enum pgolens_cause cause);

#endif
