/* The whole-program summary: which counts lie within a percentile, and who is called by pointer.

   A unit is named by its key (unit.h).  It is ranked among the units that ran with it, and is hot
   if it is hot in any of its programs.  PGOLENS_WHOLE_TREE, like any key that the summary does not
   know, ranks all units together. */
#ifndef PGOLENS_SUMMARY_H
#define PGOLENS_SUMMARY_H

#include <stddef.h>
#include <stdint.h>

#include "error.h"
#include "percent.h"

#define PGOLENS_WHOLE_TREE ((uint64_t)0)

/* The threshold of a percentile that selects nothing: no count reaches it. */
#define PGOLENS_NO_COUNT UINT64_MAX

struct pgolens_summary;

/* A profile that was left out, for the caller to name in a note. */
struct pgolens_omission {
    const char *path; /* relative to the root */
    const char *cause;
};

/* A function that training called through a pointer. */
struct pgolens_target {
    const char *name;                /* assembler name; lives as long as the summary */
    uint64_t unit;                   /* key of a unit that defines it */
    uint32_t flags, size, signature; /* as in its unit map */
    bool same_module; /* linked into one executable or shared object with the unit that asked */
    bool emitted;     /* training compiled and linked this unit's copy */
};

/* Finds the tree that holds the program of the profile at PROFILE_PATH, and gives its summary.
   ROOT, if not null, is that tree.  Otherwise the search starts from PROFILE_DIRECTORY (that of
   -fprofile-use=DIR, or null) or WORKING_DIRECTORY.  Profiles of another GCC than GCC_MAJOR are
   left out.  The summary is cached in the tree where that can be written. */
struct pgolens_summary_request {
    const char *root, *profile_path, *profile_directory, *working_directory;
    unsigned gcc_major;
};
struct pgolens_summary *pgolens_summary_for_unit(const struct pgolens_summary_request *request,
                                                 struct pgolens_error *error);

/* Reads a file that `pgolens summary -o` wrote, and nothing else. */
struct pgolens_summary *pgolens_summary_read(const char *path, struct pgolens_error *error);

/* Replaces PATH with what pgolens_summary_read reads. */
bool pgolens_summary_write(const struct pgolens_summary *summary, const char *path,
                           struct pgolens_error *error);

void pgolens_summary_free(struct pgolens_summary *summary);

/* The tree it was made from; null for one from pgolens_summary_read. */
const char *pgolens_summary_root(const struct pgolens_summary *summary);
unsigned pgolens_summary_gcc_major(const struct pgolens_summary *summary); /* of its profiles */
size_t pgolens_summary_program_count(const struct pgolens_summary *summary);
size_t pgolens_summary_unit_count(const struct pgolens_summary *summary);
bool pgolens_summary_has_unit(const struct pgolens_summary *summary, uint64_t unit);
size_t pgolens_summary_omissions(const struct pgolens_summary *summary,
                                 const struct pgolens_omission **omissions);

/* The least count within PERCENT of execution, or PGOLENS_NO_COUNT. */
uint64_t pgolens_summary_threshold(const struct pgolens_summary *summary, uint64_t unit,
                                   pgolens_percent percent);

/* How many counts of the whole tree lie within PERCENT. */
uint64_t pgolens_summary_counts_within(const struct pgolens_summary *summary,
                                       pgolens_percent percent);

/* The least percentile that selects COUNT; PGOLENS_PERCENT_ALL if none does. */
pgolens_percent pgolens_summary_percentile(const struct pgolens_summary *summary, uint64_t unit,
                                           uint64_t count);

/* Looks up the function IDENT among the units that ran with UNIT.  False if no map names it, or if
   two different functions there share that ident. */
bool pgolens_summary_target(const struct pgolens_summary *summary, uint64_t unit, uint32_t ident,
                            struct pgolens_target *target);

/* Whether another unit of a module of UNIT called IDENT through a pointer. */
bool pgolens_summary_called_from_outside(const struct pgolens_summary *summary, uint64_t unit,
                                         uint32_t ident);

/* How much of a unit's modules the tree holds.  All zero for a unit that recorded none. */
struct pgolens_coverage {
    bool incomplete;       /* one of them has a unit whose profile is not there */
    bool runs_with_main;   /* one of its programs has its `main` there */
    uint32_t linked_units; /* added up over those modules */
};
struct pgolens_coverage pgolens_summary_coverage(const struct pgolens_summary *summary,
                                                 uint64_t unit);

#endif
