/* What an audit is given, and what it has found. */
#ifndef PGOLENS_CHECK_FINDINGS_H
#define PGOLENS_CHECK_FINDINGS_H

#include "lib/check/kinds.h"
#include "lib/dump/dump.h"
#include "lib/profiles/digest.h"
#include "lib/support/pool.h"

/* Times are mtimes, in nanoseconds. */
struct pgolens_audited_profile {
    const char *path, *real_path;
    const char *fault; /* why it cannot be used; null for a sound one */
    enum pgolens_finding fault_kind;
    struct pgolens_digest digest; /* zero if it could not be read */
    int64_t written;
    bool packed, excluded;
    /* The audit sets the rest. */
    const struct pgolens_dump *reader; /* a dump that names it, or null */
    double weight;
};

struct pgolens_audited_dump {
    const struct pgolens_dump *dump;
    const char *wanted; /* the real path of the profile that GCC looked for, there or not */
    int64_t written;
    bool excluded;
    struct pgolens_audited_profile *profile; /* the audit sets this, if it has the one */
};

/* An object file with no dump beside it. */
struct pgolens_bare_object {
    const char *path;
    int64_t written;
};

struct pgolens_notice {
    enum pgolens_finding kind;
    const char *file, *cause;
    const struct pgolens_dump *dump; /* if FILE is a source of that compile; else null */
    const char *function;            /* assembler name, or "" */
    uint32_t line;                   /* or 0 */
    double share;                    /* of all execution; NaN where that is not known */
    uint64_t size;                   /* of code that never ran, in GCC's estimate of instructions */
};

struct pgolens_notices {
    size_t count;
    struct pgolens_notice *items;
};

/* The code that was trained but never ran, and so is compiled for size. */
struct pgolens_untrained_code {
    size_t unit_count;     /* of which nothing ran */
    size_t function_count; /* large ones, in the other units */
    double share;          /* of the size of all code, small functions included */
};

/* The caller zeroes it, and fills the three arrays. */
struct pgolens_audit {
    size_t profile_count, dump_count, bare_object_count;
    struct pgolens_audited_profile *profiles; /* sorted by real path */
    struct pgolens_audited_dump *dumps;
    struct pgolens_bare_object *bare_objects;

    struct pgolens_notices problems, remarks;
    double total_weight, exact_weight, inferred_weight;
    struct pgolens_untrained_code untrained;
    /* A profile that was linked with one that is missing; and whether that held the hottest code. */
    const char *linked_with_missing;
    bool lacks_hottest;
    bool failed; /* memory ran out */
    void *storage;
};

/* WEIGHT as a share of the execution in the readable profiles. */
double pgolens_audit_share(const struct pgolens_audit *audit, double weight);

/* What the build used of that, exactly or by inference.  NaN without dumps. */
double pgolens_audit_used_share(const struct pgolens_audit *audit);

/* Adds NOTICE to LIST, one of the audit's two.  A null cause means that memory ran out. */
void pgolens_audit_note(struct pgolens_audit *audit, struct pgolens_notices *list,
                        struct pgolens_notice notice);

/* These note a problem of a whole file: any file, a profile, and the source of a compile. */
void pgolens_audit_problem(struct pgolens_audit *audit, enum pgolens_finding kind, const char *file,
                           const char *cause);
void pgolens_profile_problem(struct pgolens_audit *audit, enum pgolens_finding kind,
                             const struct pgolens_audited_profile *profile, const char *cause);
void pgolens_unit_problem(struct pgolens_audit *audit, enum pgolens_finding kind,
                          const struct pgolens_dump *dump, double share, const char *cause);

/* A notice about a place in PROFILE's map, or about its file where it has no map.  The caller
   adds the kind and the cause. */
struct pgolens_notice pgolens_notice_at(const struct pgolens_audited_profile *profile,
                                        struct pgolens_place place, const char *function);

#define PGOLENS_AUDIT_TEXT(audit, ...) pgolens_pool_format(&(audit)->storage, __VA_ARGS__)

#endif
