/* Making a summary from a tree of profiles. */
#ifndef PGOLENS_SUMMARY_BUILD_H
#define PGOLENS_SUMMARY_BUILD_H

#include "lib/profiles/digest.h"
#include "pgolens/summary.h"
#include "lib/support/tree.h"

struct pgolens_summary_options {
    enum pgolens_weight weight;
    unsigned gcc_major; /* profiles of other versions are left out; 0 takes the commonest */
    void (*progress)(size_t done, size_t total); /* may be null */
    /* May be null.  Sees the finished summary with the units in it, which last only that long. */
    void (*inspect)(void *context, const struct pgolens_summary *summary,
                    const struct pgolens_digest *units, size_t unit_count);
    void *context;
};

/* If a file was left out for a cause that may pass, such as a lack of memory or of permission,
 *LASTING turns false.  LASTING may be null. */
struct pgolens_summary *pgolens_summary_build(const struct pgolens_tree *tree,
                                              const struct pgolens_summary_options *options,
                                              bool *lasting, struct pgolens_error *error);

/* The summary of COUNT units, at least one, of one GCC.  It sorts them. */
struct pgolens_summary *pgolens_summary_of_units(struct pgolens_digest *units, uint32_t count,
                                                 struct pgolens_error *error);

/* The version that most of VOTES, indexed by version, went to; the newest on a tie. */
enum { PGOLENS_GCC_MAJORS = 64 };
unsigned pgolens_commonest_gcc(const size_t votes[PGOLENS_GCC_MAJORS]);

#endif
