/* How often a branch or call is mispredicted in one context.  Probes measure all of them together. */
#ifndef PGOLENS_CONTEXTS_MISS_RATE_H
#define PGOLENS_CONTEXTS_MISS_RATE_H

struct pgolens_outcomes {
    double count;
    double minority; /* the share that does not go the usual way */
};

/* MISS_RATE was measured over MERGED. */
double pgolens_miss_rate_in_context(double miss_rate, struct pgolens_outcomes merged,
                                    struct pgolens_outcomes context);

#endif
