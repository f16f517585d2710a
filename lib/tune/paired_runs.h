/* What runs of two programs, taken in pairs, say about their speed. */
#ifndef PGOLENS_TUNE_PAIRED_RUNS_H
#define PGOLENS_TUNE_PAIRED_RUNS_H

enum { PGOLENS_MOST_PAIRS = 60 };

/* For each pair, the candidate's cost over the other's; in rising order.  Starts as {0}. */
struct pgolens_paired_runs {
    unsigned count;
    double ratios[PGOLENS_MOST_PAIRS];
};

struct pgolens_ratio {
    unsigned pairs;
    double median;
    double low, high; /* 0 and infinity if there are too few pairs to bound it */
};

/* There must be room for it. */
void pgolens_paired_runs_add(struct pgolens_paired_runs *runs, double ratio);

/* The true median lies below `low`, or above `high`, with a probability of at most RISK each.  The
   bounds are those of the sign test, which assumes nothing about the noise: one run that the
   machine disturbs counts for no more than any other.  RUNS must not be empty. */
struct pgolens_ratio pgolens_paired_runs_ratio(const struct pgolens_paired_runs *runs, double risk);

#endif
