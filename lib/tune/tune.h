/* The search of `pgolens tune`.  It changes one argument at a time, and keeps a change that beats
   the best so far in paired runs.  Having picked that from many noisy trials, it believes it only
   after a fresh build has beaten the defaults in a number of new runs that is fixed beforehand. */
#ifndef PGOLENS_TUNE_TUNE_H
#define PGOLENS_TUNE_TUNE_H

#include <stdint.h>

#include "lib/tune/paired_runs.h"
#include "lib/tune/space.h"

enum { PGOLENS_MOST_TRIALS = 128 };

enum pgolens_trial_outcome {
    PGOLENS_TRIAL_KEPT,
    PGOLENS_TRIAL_DROPPED,
    PGOLENS_TRIAL_SAME_PROGRAM, /* as an earlier one, so it was not run */
    PGOLENS_TRIAL_BUILD_FAILED,
    PGOLENS_TRIAL_RUN_FAILED
};

struct pgolens_trial {
    struct pgolens_setting setting;
    enum pgolens_trial_outcome outcome;
    uint64_t program;
    struct pgolens_ratio ratio; /* to the best before it, if it was kept or dropped */
};

/* The user's build and benchmark.  A program is known by a hash of its files. */
struct pgolens_workshop {
    void *context; /* the first argument of each of these */
    /* The program stays at hand, beside others, until it is discarded as often as it was built. */
    bool (*build)(void *context, const struct pgolens_setting *setting, uint64_t *program);
    void (*discard)(void *context, uint64_t program);
    /* COST is above zero, and less is better. */
    bool (*run)(void *context, uint64_t program, double *cost);
    double (*seconds_spent)(void *context);
    /* For showing progress. */
    void (*trial_ended)(void *context, const struct pgolens_trial *trial);
    void (*confirmation_begins)(void *context, const struct pgolens_setting *best, unsigned pairs);
};

enum pgolens_tune_verdict {
    PGOLENS_TUNE_FASTER,
    PGOLENS_TUNE_NOTHING_KEPT,
    PGOLENS_TUNE_NOT_CONFIRMED,
    PGOLENS_TUNE_FAILED, /* the defaults, the winner or every candidate did not build or run */
    PGOLENS_TUNE_FLAGS_IGNORED, /* no argument changes the program */
    PGOLENS_TUNE_NO_TIME        /* for even one trial */
};

struct pgolens_tuning {
    enum pgolens_tune_verdict verdict;
    uint64_t program; /* to use, after one of the first three verdicts; it was the last one built */
    struct pgolens_setting best;       /* of the trials */
    struct pgolens_ratio confirmation; /* of `best` to the defaults, with 95% bounds */
    bool out_of_time;                  /* with candidates left to try */
    double least_seconds;              /* the budget that one trial and its confirmation need */
    size_t trial_count;
    struct pgolens_trial trials[PGOLENS_MOST_TRIALS];
};

/* Starts no work that it expects to end after SECONDS. */
void pgolens_tune(const struct pgolens_workshop *workshop, double seconds,
                  struct pgolens_tuning *tuning);

#endif
