/* Traces the errors in one function's guessed frequencies to the branches and loops where they
   start.  Each guess is judged alone, on the executions that really reached it; docs/explain.md
   gives the method.  Time is count × cost. */
#ifndef PGOLENS_EXPLAIN_BLAME_H
#define PGOLENS_EXPLAIN_BLAME_H

#include "lib/dump/dump.h"

enum pgolens_guess_kind { PGOLENS_GUESS_BRANCH, PGOLENS_GUESS_LOOP };

struct pgolens_wrong_guess {
    enum pgolens_guess_kind kind;
    uint32_t block; /* the branch, or the loop's header */
    struct pgolens_place place;
    const struct pgolens_dump_block *towards; /* where a branch went more often than guessed */
    double guessed, measured;                 /* the probability of that; or trips for each entry */
    uint64_t count;                           /* of the block */
    const struct pgolens_place *leads_to;     /* the first line on that way, if it has any */
    double misplaced;                         /* time */
    double imagined;                          /* the part of that which never ran */
    size_t heuristic_count;
    const char **heuristics; /* those that made the guess */
};

/* A trip is a return to the header.  MEASURED is NaN in a loop that never ran, and GUESSED in one
   that GCC thought would never run. */
struct pgolens_loop_trips {
    uint32_t header, depth; /* depth 1: outermost */
    struct pgolens_place place;
    uint64_t entries;
    double guessed, measured, time;
    bool wrong;
};

/* How one vote of a predictor fared.  Even votes, and those that GCC overruled, are left out. */
struct pgolens_vote {
    const char *heuristic;
    uint64_t count, hits; /* executions of the branch, and those that went the predicted way */
    double claimed;       /* the hit rate that GCC assumed */
    double misplaced;     /* its part of what the guess misplaced */
};

struct pgolens_blame {
    uint64_t entries;
    double time;
    double overlap; /* of the guessed and the measured spread of time over the blocks, 0 to 1 */
    size_t guess_count, loop_count, vote_count;
    struct pgolens_wrong_guess *guesses;
    struct pgolens_loop_trips *loops; /* each one before those inside it */
    struct pgolens_vote *votes;
};

/* The result lies in POOL, and points into FUNCTION.  False if memory ran out. */
bool pgolens_blame(void **pool, const struct pgolens_dump_function *function,
                   struct pgolens_blame *blame);

/* Racing threads can leave a count below zero; it is taken as zero. */
static inline uint64_t pgolens_sound_count(int64_t count)
{
    return count > 0 ? (uint64_t)count : 0;
}

/* The time of one execution: none in the entry and the exit, at least 1 elsewhere. */
static inline uint32_t pgolens_block_cost(const struct pgolens_dump_block *block)
{
    return block->index <= PGOLENS_EXIT_BLOCK ? 0 : block->cost + (block->cost == 0);
}

#endif
