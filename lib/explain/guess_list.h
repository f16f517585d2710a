/* The wrong guesses of a whole build, ranked by cause, by line, by function and by predictor. */
#ifndef PGOLENS_EXPLAIN_GUESS_LIST_H
#define PGOLENS_EXPLAIN_GUESS_LIST_H

#include "lib/explain/blame.h"

struct pgolens_listed_function {
    const struct pgolens_dump *dump;
    const struct pgolens_dump_function *function;
    struct pgolens_blame blame;
    double misplaced; /* by all its wrong guesses */
};

enum pgolens_bad_guess_kind {
    PGOLENS_WRONG_BRANCH,
    PGOLENS_WRONG_LOOP,
    PGOLENS_HOT_GUESSED_COLD,
    PGOLENS_COLD_GUESSED_HOT
};

/* All that is wrong in one way on one source line: inlining and templates copy a line many times.
   Apart from MISPLACED, IMAGINED and SITES, it describes the worst copy. */
struct pgolens_bad_guess {
    enum pgolens_bad_guess_kind kind;
    const struct pgolens_dump *dump;
    const struct pgolens_dump_function *function;
    struct pgolens_place place;
    const char *path; /* of its source file, resolved */
    uint32_t block;
    uint64_t count;
    double guessed, measured;                /* as in GUESS; without that, the block's frequency */
    const struct pgolens_wrong_guess *guess; /* in a wrong branch or loop */
    double misplaced, imagined;
    size_t sites;
};

struct pgolens_findings {
    size_t count;
    struct pgolens_bad_guess *items; /* worst first */
};

/* Executions are added up as reals, which cannot overflow. */
struct pgolens_predictor {
    const char *name;
    size_t branches, branches_right; /* right: most executions went the predicted way */
    double count, hits, claimed_hits, misplaced;
};

struct pgolens_guess_list {
    double time;    /* of the whole build, whatever the filter */
    double overlap; /* of all its functions, weighted by their time */
    double votes;   /* the counts of all predictors together */
    struct pgolens_findings causes, hot_guessed_cold, cold_guessed_hot;
    size_t function_count, predictor_count;
    struct pgolens_listed_function *functions; /* those that ran, by falling misplaced time */
    struct pgolens_predictor *predictors;      /* by falling count */
    void *storage;
};

/* WANTED is asked about each finding and each function; SYMBOL is an assembler name. */
struct pgolens_guess_filter {
    bool (*wanted)(const void *context, const char *directory, const char *file,
                   const char *symbol);
    const void *context;
};

/* FILTER may be null.  The list points into DUMPS. */
bool pgolens_list_guesses(const struct pgolens_dump *dumps, size_t dump_count,
                          const struct pgolens_guess_filter *filter,
                          struct pgolens_guess_list *list, struct pgolens_error *error);
void pgolens_guess_list_free(struct pgolens_guess_list *list);

#endif
