/* The bytes of a summary, as docs/formats.md describes them.  Queries search these tables where
   they lie, so a fresh summary, a cached one and a file answer alike, and opening one is cheap. */
#ifndef PGOLENS_SUMMARY_FORMAT_H
#define PGOLENS_SUMMARY_FORMAT_H

#include "pgolens/bytes.h"
#include "lib/support/cursor.h"
#include "pgolens/summary.h"

enum pgolens_table {
    PGOLENS_TABLE_UNITS,       /* key (64), cohort; by key */
    PGOLENS_TABLE_COHORTS,     /* first link, modules, programs, coverage flags, linked units */
    PGOLENS_TABLE_LINKS,       /* each cohort's modules, then its programs' curves; both rising */
    PGOLENS_TABLE_CURVES,      /* first point, points; curve 0 is the whole tree's */
    PGOLENS_TABLE_POINTS,      /* least count (64), counts (64), percent */
    PGOLENS_TABLE_CALLS,       /* ident, calling unit; by ident */
    PGOLENS_TABLE_DEFINITIONS, /* ident, unit, name, flags, size, signature, emitted; by ident */
    PGOLENS_TABLE_OMISSIONS,   /* path, cause */
    PGOLENS_TABLE_CONTEXTS,    /* bytes: see lib/contexts/tree.h */
    PGOLENS_TABLE_STRINGS,     /* the others give offsets into it */
    PGOLENS_TABLES
};

enum { PGOLENS_COHORT_INCOMPLETE = 1, PGOLENS_COHORT_RUNS_WITH_MAIN = 2 };

struct pgolens_summary {
    struct pgolens_bytes file;
    struct pgolens_cursor tables[PGOLENS_TABLES];
    unsigned gcc_major;
    char *root;
    size_t omission_count;
    struct pgolens_omission *omissions;
};

/* Puts TABLES together as a file, and opens that. */
struct pgolens_summary *pgolens_summary_assemble(const struct pgolens_bytes tables[PGOLENS_TABLES],
                                                 unsigned gcc_major, struct pgolens_error *error);

/* Takes FILE over, even when it fails. */
struct pgolens_summary *pgolens_summary_open(struct pgolens_bytes *file,
                                             struct pgolens_error *error);

uint32_t pgolens_summary_rows(const struct pgolens_summary *summary, enum pgolens_table table);

/* A cursor over the table from ROW on.  Past the end it reads zeros. */
struct pgolens_cursor pgolens_summary_row(const struct pgolens_summary *summary,
                                          enum pgolens_table table, uint64_t row);
const char *pgolens_summary_text(const struct pgolens_summary *summary, uint32_t offset);

#endif
