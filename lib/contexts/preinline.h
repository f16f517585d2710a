/* The pre-inliner: which contexts get a copy of their function.  It depends on nothing but its
   arguments, so every unit of a program, and `pgolens contexts`, arrive at one choice. */
#ifndef PGOLENS_CONTEXTS_PREINLINE_H
#define PGOLENS_CONTEXTS_PREINLINE_H

#include "lib/contexts/tree.h"
#include "pgolens/percent.h"

enum pgolens_context_verdict {
    /* Copied: */
    PGOLENS_CONTEXT_DIFFERS,     /* its profile is not the merged one */
    PGOLENS_CONTEXT_FOLDS,       /* its arguments are constants */
    PGOLENS_CONTEXT_OVER_LIMITS, /* only its size keeps GCC from inlining it */
    PGOLENS_CONTEXT_LEADS_ON,    /* a longer context needs a caller of its own */
    /* Left: */
    PGOLENS_CONTEXT_COLD,
    PGOLENS_CONTEXT_ALIKE,
    PGOLENS_CONTEXT_LIKE_SHORTER,
    PGOLENS_CONTEXT_DRAINED, /* copies for longer contexts take its executions */
    PGOLENS_CONTEXT_UNCOUNTED,
    PGOLENS_CONTEXT_UNCOPYABLE,
    PGOLENS_CONTEXT_OTHER_UNIT,
    PGOLENS_CONTEXT_OVER_ROOT_BUDGET,
    PGOLENS_CONTEXT_OVER_PROGRAM_BUDGET
};

struct pgolens_preinline_request {
    const uint64_t *hot_counts; /* the least hot count, for each function of the tree */
    bool across_units;          /* as under -flto */
};

struct pgolens_context_choice {
    enum pgolens_context_verdict *verdicts; /* for each context */

    /* For each context, the copied one whose code runs it; PGOLENS_NO_CONTEXT for the original.  A
       copy has one caller: the copy for its parent, or else the original of its root. */
    uint32_t *runs_in;
    uint64_t growth, growth_budget; /* in instructions */
    void *storage;
};

/* These fail only when memory runs out.  The second takes what is hot from SUMMARY. */
bool pgolens_preinline(const struct pgolens_context_tree *tree,
                       const struct pgolens_preinline_request *request,
                       struct pgolens_context_choice *choice);
bool pgolens_preinline_at(const struct pgolens_context_tree *tree,
                          const struct pgolens_summary *summary, pgolens_percent hot,
                          bool across_units, struct pgolens_context_choice *choice);
void pgolens_context_choice_free(struct pgolens_context_choice *choice);

static inline bool pgolens_is_copied(enum pgolens_context_verdict verdict)
{
    return verdict <= PGOLENS_CONTEXT_LEADS_ON;
}

const char *pgolens_verdict_reason(enum pgolens_context_verdict verdict);

/* Whether CONTEXT was up for decision: it is hot, and its caller is a root or a copy, or it was
   wanted anyway. */
bool pgolens_context_was_decided(const struct pgolens_context_tree *tree,
                                 const struct pgolens_context_choice *choice, uint32_t context);

/* The executions of the copy for CONTEXT, in COUNTS, which starts as {0}: those of its context,
   less what other copies or the original take over.  False when memory runs out. */
bool pgolens_counts_of_copy(const struct pgolens_context_tree *tree,
                            const struct pgolens_context_choice *choice, uint32_t context,
                            void **pool, struct pgolens_context_counts *counts);

#endif
