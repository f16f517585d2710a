/* What an audit is given, and what it has found. */
#ifndef PGOLENS_CHECK_FINDINGS_H
#define PGOLENS_CHECK_FINDINGS_H

#include <time.h>

#include "lib/dump/dump.h"
#include "lib/profiles/digest.h"
#include "lib/support/pool.h"

struct pgolens_audited_profile {
    const char *path, *real_path;
    const char *fault, *fault_kind; /* why it cannot be used; null for a sound one */
    struct pgolens_digest digest;   /* zero if it could not be read */
    bool used;                      /* the audit sets this */
};

struct pgolens_audited_dump {
    const struct pgolens_dump *dump;
    const char *wanted; /* the real path of the profile that GCC looked for, there or not */
    struct timespec written;
    struct pgolens_audited_profile *profile; /* the audit sets this, if it has the one */
};

struct pgolens_notice {
    const char *kind, *file, *cause;
    const char *function; /* assembler name, or "" */
    uint32_t line;        /* or 0 */
};

struct pgolens_notices {
    size_t count;
    struct pgolens_notice *items;
};

/* The caller zeroes it and fills the first four fields. */
struct pgolens_audit {
    size_t profile_count, dump_count;
    struct pgolens_audited_profile *profiles; /* sorted by real path */
    struct pgolens_audited_dump *dumps;
    struct pgolens_notices problems, remarks;
    double total_weight, used_weight;
    bool failed; /* memory ran out */
    void *storage;
};

/* The word for a file that could not be read, in `kind`. */
const char *pgolens_fault_kind(enum pgolens_cause cause);

/* Adds NOTICE to LIST, one of the audit's two.  A null cause means that memory ran out. */
void pgolens_audit_note(struct pgolens_audit *audit, struct pgolens_notices *list,
                        struct pgolens_notice notice);

/* Notes a problem of a whole file. */
void pgolens_audit_problem(struct pgolens_audit *audit, const char *kind, const char *file,
                           const char *cause);

#define PGOLENS_AUDIT_TEXT(audit, ...) pgolens_pool_format(&(audit)->storage, __VA_ARGS__)

#endif
