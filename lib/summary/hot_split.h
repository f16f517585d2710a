/* How execution divides between what a percentile calls hot and what stock GCC does. */
#ifndef PGOLENS_SUMMARY_HOT_SPLIT_H
#define PGOLENS_SUMMARY_HOT_SPLIT_H

#include "lib/profiles/digest.h"

struct pgolens_amount {
    uint64_t counts;
    double weight;
};

/* Starts as {0}. */
struct pgolens_hot_split {
    struct pgolens_amount both, only_cutoff, only_gcc, neither;
};

/* The least count that stock GCC treats as hot in UNIT, without LTO or any --param. */
uint64_t pgolens_gcc_threshold(const struct pgolens_digest *unit);

/* Adds the counts of UNIT, for which the percentile's least count is THRESHOLD. */
void pgolens_hot_split_add(struct pgolens_hot_split *split, const struct pgolens_digest *unit,
                           uint64_t threshold);

#endif
