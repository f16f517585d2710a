#include "lib/contexts/miss_rate.h"

/* A site whose rare outcomes change by less than this keeps the miss rate that was measured. */
static const double least_shift = 0.05;

double pgolens_miss_rate_in_context(double miss_rate, struct pgolens_outcomes merged,
                                    struct pgolens_outcomes context)
{
    double shift = context.minority - merged.minority;
    if (context.count <= 0 || (shift < least_shift && -shift < least_shift))
        return miss_rate;
    /* A site misses at most whenever it goes its rare way, and no context has more misses than all
       of them together. */
    double most = miss_rate * merged.count / context.count;
    return context.minority < most ? context.minority : most;
}
