/* The summary that the first compile makes and the others read.  The cache changes no result, and
   nothing that goes wrong with it is an error. */
#ifndef PGOLENS_SUMMARY_CACHE_H
#define PGOLENS_SUMMARY_CACHE_H

#include "pgolens/summary.h"
#include "lib/support/tree.h"

/* One look-up.  Between `begin` and `end` it may hold the tree's lock. */
struct pgolens_cache {
    const char *root;
    const char *refuge; /* or null: another folder that may hold this tree's cache */
    unsigned gcc_major;
    uint64_t fingerprint;
    int lock;
    bool worth_keeping;
};

/* Gives the summary of the profiles that WALK finds in CACHE's root, for its GCC version. */
struct pgolens_summary *pgolens_cache_begin(struct pgolens_cache *cache,
                                            const struct pgolens_walk *walk,
                                            struct pgolens_error *error);

/* Follows a `begin` that succeeded.  A new SUMMARY is kept in the root, or else in the refuge. */
void pgolens_cache_end(struct pgolens_cache *cache, const struct pgolens_summary *summary,
                       bool in_root);

#endif
