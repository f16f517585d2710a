#include "lib/contexts/preinline.h"

#include <stdlib.h>

#include "lib/support/pool.h"
#include "pgolens/summary.h"

#define NONE PGOLENS_NO_CONTEXT

enum {
    /* Thousandths of a context's time that code of its own must promise to save. */
    LEAST_GAIN = 100,

    /* GCC inlines a smaller function at a hot call of its own accord. */
    GCC_SIZE_LIMIT = 70,

    /* Inlining saves the call, some 20 of GCC's units of time: a tenth of a callee this short. */
    SHORT_CALL_TIME = 200,

    /* All copies together add this share of the code that ran, or this many instructions. */
    GROWTH_PERCENT = 4,
    LEAST_GROWTH_BUDGET = 2000,

    /* A context with this share of the program's time is hot if its function is, and is not held
       to the budget of its root, which may be a thin wrapper. */
    LARGE_SHARE_PERCENT = 1,

    /* A copy is not worth having for less than this share of its context's calls. */
    LEAST_REMAINING_PERCENT = 2
};

static uint64_t root_budget(uint64_t size)
{
    return size * 12 < 100 ? 100 : size * 12 > 50000 ? 50000 : size * 12;
}

struct candidate {
    uint64_t count;
    uint32_t size, context;
    enum pgolens_context_verdict reason;
    struct candidate *next_sibling;
};

struct chooser {
    const struct pgolens_context_tree *tree;
    const struct pgolens_preinline_request *request;
    struct pgolens_context_choice *choice;
    size_t candidate_count;
    struct candidate *candidates;   /* by falling count, then rising size */
    struct candidate **first_child; /* of each context, in that order too */
    uint64_t *spent;                /* by each root */
};

static bool is_copied(const struct chooser *chooser, uint32_t context)
{
    return pgolens_is_copied(chooser->choice->verdicts[context]);
}

/* Constant arguments that leave half of the callee idle will remove that half once it is inlined.
 */
static bool shrinks_when_inlined(const struct pgolens_context_tree *tree,
                                 const struct pgolens_context *context)
{
    return (context->site.flags & PGOLENS_CALL_HAS_CONSTANT) &&
           context->weight.live_size <= tree->functions[context->function].size / 2;
}

static bool has_large_share(const struct pgolens_context_tree *tree,
                            const struct pgolens_context *context)
{
    return tree->time > 0 && context->weight.time >= tree->time / 100 * LARGE_SHARE_PERCENT;
}

/* The cutoff is of merged counts, of which a context has only a part: roughly, that of its time. */
static uint64_t hot_count_for(const struct chooser *chooser, const struct pgolens_context *context)
{
    uint64_t merged = chooser->request->hot_counts[context->function];
    uint64_t time = context->weight.time, all = chooser->tree->functions[context->function].time;
    if (time >= all || !has_large_share(chooser->tree, context) || merged == PGOLENS_NO_COUNT)
        return merged;
    return (uint64_t)((double)merged * (double)time / (double)all / 2);
}

/* The reason to copy CONTEXT, or the reason that there is none. */
static enum pgolens_context_verdict merit(const struct chooser *chooser,
                                          const struct pgolens_context *context)
{
    const struct pgolens_context_weight *weight = &context->weight;
    uint64_t hot_count = hot_count_for(chooser, context);
    if (weight->peak < hot_count || weight->entries == 0)
        return PGOLENS_CONTEXT_COLD;
    if (context->gain >= LEAST_GAIN)
        return context->site.flags & PGOLENS_CALL_FOLDS ? PGOLENS_CONTEXT_FOLDS
                                                        : PGOLENS_CONTEXT_DIFFERS;
    bool gains_from_inlining = weight->time / weight->entries <= SHORT_CALL_TIME ||
                               shrinks_when_inlined(chooser->tree, context);
    return weight->entries >= hot_count && gains_from_inlining &&
                   chooser->tree->functions[context->function].size > GCC_SIZE_LIMIT
               ? PGOLENS_CONTEXT_OVER_LIMITS
               : PGOLENS_CONTEXT_ALIKE;
}

static int by_count_then_size(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return (a->context > b->context) - (a->context < b->context);
}

static void list_candidates(struct chooser *chooser)
{
    const struct pgolens_context_tree *tree = chooser->tree;
    for (uint32_t i = 0; i < tree->context_count; i++) {
        const struct pgolens_context *context = &tree->contexts[i];
        enum pgolens_context_verdict reason = merit(chooser, context);
        chooser->choice->verdicts[i] =
            pgolens_is_copied(reason) ? PGOLENS_CONTEXT_LIKE_SHORTER : reason;
        if (pgolens_is_copied(reason))
            chooser->candidates[chooser->candidate_count++] =
                (struct candidate){reason == PGOLENS_CONTEXT_OVER_LIMITS ? context->weight.entries
                                                                         : context->weight.peak,
                                   tree->functions[context->function].size, i, reason, NULL};
    }
    qsort(chooser->candidates, chooser->candidate_count, sizeof *chooser->candidates,
          by_count_then_size);
    for (size_t i = chooser->candidate_count; i-- > 0;) {
        struct candidate *candidate = &chooser->candidates[i];
        uint32_t parent = tree->contexts[candidate->context].parent;
        if (parent != NONE) {
            candidate->next_sibling = chooser->first_child[parent];
            chooser->first_child[parent] = candidate;
        }
    }
}

struct price {
    uint64_t in_root;    /* the part that runs, which inlining puts into the root's hot code */
    uint64_t in_program; /* the cold part too */
};

/* Prices the copies that CANDIDATE still lacks, up to its root, and gives its reason if they can be
   had, or else why not. */
static enum pgolens_context_verdict appraise(const struct chooser *chooser,
                                             const struct candidate *candidate, struct price *price)
{
    const struct pgolens_context_tree *tree = chooser->tree;
    for (uint32_t at = candidate->context; at != NONE && !is_copied(chooser, at);
         at = tree->contexts[at].parent) {
        const struct pgolens_context *context = &tree->contexts[at];
        const struct pgolens_context_function *function = &tree->functions[context->function];
        if (!function->copyable)
            return PGOLENS_CONTEXT_UNCOPYABLE;
        if (!(context->site.flags & PGOLENS_CALL_HAS_BODY) && !chooser->request->across_units)
            return PGOLENS_CONTEXT_OTHER_UNIT;
        if (!context->counts.arcs)
            return PGOLENS_CONTEXT_UNCOUNTED;
        price->in_root += context->weight.live_size;
        price->in_program +=
            shrinks_when_inlined(tree, context) ? context->weight.live_size : function->size;
    }
    uint32_t root = pgolens_context_root(tree, candidate->context);
    if (chooser->spent[root] + price->in_root > root_budget(tree->functions[root].size) &&
        !has_large_share(tree, &tree->contexts[candidate->context]))
        return PGOLENS_CONTEXT_OVER_ROOT_BUDGET;
    if (chooser->choice->growth + price->in_program > chooser->choice->growth_budget)
        return PGOLENS_CONTEXT_OVER_PROGRAM_BUDGET;
    return candidate->reason;
}

static void consider(struct chooser *chooser, const struct candidate *candidate);

/* Copies the callers of CONTEXT from the top down, then CONTEXT. */
static void copy_chain(struct chooser *chooser, uint32_t context)
{
    if (context == NONE || is_copied(chooser, context))
        return;
    const struct pgolens_context *copied = &chooser->tree->contexts[context];
    enum pgolens_context_verdict reason = merit(chooser, copied);
    copy_chain(chooser, copied->parent);
    chooser->choice->verdicts[context] =
        pgolens_is_copied(reason) ? reason : PGOLENS_CONTEXT_LEADS_ON;
}

/* A copy's calls would reach the originals, so its callees get their turn at once. */
static void consider_callees(struct chooser *chooser, uint32_t context, uint32_t copied_before)
{
    if (context == copied_before)
        return;
    consider_callees(chooser, chooser->tree->contexts[context].parent, copied_before);
    for (const struct candidate *child = chooser->first_child[context]; child;
         child = child->next_sibling)
        consider(chooser, child);
}

static void consider(struct chooser *chooser, const struct candidate *candidate)
{
    const struct pgolens_context *contexts = chooser->tree->contexts;
    const struct pgolens_context *context = &contexts[candidate->context];
    uint32_t copied_before = candidate->context;
    while (copied_before != NONE && !is_copied(chooser, copied_before))
        copied_before = contexts[copied_before].parent;
    if (copied_before == candidate->context)
        return;

    /* Callers are copied for its sake only if the furthest of them makes a difference. */
    if (copied_before != context->parent && (candidate->reason == PGOLENS_CONTEXT_OVER_LIMITS ||
                                             context->gain_over_shorter < LEAST_GAIN))
        return;
    struct price price = {0};
    enum pgolens_context_verdict verdict = appraise(chooser, candidate, &price);
    if (!pgolens_is_copied(verdict)) {
        chooser->choice->verdicts[candidate->context] = verdict;
        return;
    }
    chooser->spent[pgolens_context_root(chooser->tree, candidate->context)] += price.in_root;
    chooser->choice->growth += price.in_program;
    copy_chain(chooser, candidate->context);
    consider_callees(chooser, candidate->context, copied_before);
}

/* The caller runs in some copy, or in its original; only that one's call can reach a copy. */
static void trace_executions(const struct chooser *chooser)
{
    const struct pgolens_context_tree *tree = chooser->tree;
    uint32_t *runs_in = chooser->choice->runs_in;
    for (uint32_t i = 0; i < tree->context_count; i++) {
        uint32_t parent = tree->contexts[i].parent, reached = i;
        uint32_t caller_depth = parent == NONE ? 0 : pgolens_context_depth(tree, runs_in[parent]);
        for (uint32_t depth = pgolens_context_depth(tree, i); depth > caller_depth + 1; depth--)
            reached = tree->contexts[reached].shorter;
        runs_in[i] = is_copied(chooser, reached) ? reached : NONE;
    }
}

static uint32_t shorter_runs_in(const struct pgolens_context_tree *tree,
                                const struct pgolens_context_choice *choice, uint32_t context)
{
    uint32_t shorter = tree->contexts[context].shorter;
    return shorter == NONE ? NONE : choice->runs_in[shorter];
}

static bool drop_drained_copies(struct chooser *chooser)
{
    const struct pgolens_context_tree *tree = chooser->tree;
    struct pgolens_context_choice *choice = chooser->choice;
    double *entries = pgolens_pool_array(&choice->storage, tree->context_count, sizeof *entries);
    if (!entries)
        return false;
    trace_executions(chooser);
    for (uint32_t i = 0; i < tree->context_count; i++) {
        uint32_t from = shorter_runs_in(tree, choice, i), to = choice->runs_in[i];
        if (to != NONE && to != from)
            entries[to] += (double)tree->contexts[i].weight.entries;
        if (from != NONE && to != from)
            entries[from] -= (double)tree->contexts[i].weight.entries;
    }
    for (uint32_t i = 0; i < tree->context_count; i++) {
        const struct pgolens_context *context = &tree->contexts[i];
        bool drained = entries[i] * 100 < (double)context->weight.entries * LEAST_REMAINING_PERCENT;
        if (is_copied(chooser, i) &&
            (drained || (context->parent != NONE && !is_copied(chooser, context->parent))))
            choice->verdicts[i] = PGOLENS_CONTEXT_DRAINED;
    }
    trace_executions(chooser);
    return true;
}

bool pgolens_preinline(const struct pgolens_context_tree *tree,
                       const struct pgolens_preinline_request *request,
                       struct pgolens_context_choice *choice)
{
    size_t count = tree->context_count;
    uint64_t share = tree->size / 100 * GROWTH_PERCENT;
    void **pool = &choice->storage;
    *choice = (struct pgolens_context_choice){
        .growth_budget = share > LEAST_GROWTH_BUDGET ? share : LEAST_GROWTH_BUDGET};
    choice->verdicts = pgolens_pool_array(pool, count, sizeof *choice->verdicts);
    choice->runs_in = pgolens_pool_array(pool, count, sizeof *choice->runs_in);
    struct chooser chooser = {.tree = tree, .request = request, .choice = choice};
    chooser.candidates = pgolens_pool_array(pool, count, sizeof *chooser.candidates);
    chooser.first_child = (struct candidate **)pgolens_pool_array(pool, count, sizeof(void *));
    chooser.spent = pgolens_pool_array(pool, tree->function_count, sizeof *chooser.spent);
    if (choice->verdicts && choice->runs_in && chooser.candidates && chooser.first_child &&
        chooser.spent) {
        list_candidates(&chooser);
        for (size_t i = 0; i < chooser.candidate_count; i++)
            consider(&chooser, &chooser.candidates[i]);
        if (drop_drained_copies(&chooser))
            return true;
    }
    pgolens_context_choice_free(choice);
    return false;
}

bool pgolens_preinline_at(const struct pgolens_context_tree *tree,
                          const struct pgolens_summary *summary, pgolens_percent hot,
                          bool across_units, struct pgolens_context_choice *choice)
{
    uint64_t *hot_counts = calloc(tree->function_count + 1, sizeof *hot_counts);
    *choice = (struct pgolens_context_choice){0};
    if (!hot_counts)
        return false;
    for (size_t i = 0; i < tree->function_count; i++)
        hot_counts[i] = pgolens_summary_threshold(summary, tree->functions[i].unit, hot);
    struct pgolens_preinline_request request = {hot_counts, across_units};
    bool chosen = pgolens_preinline(tree, &request, choice);
    free(hot_counts);
    return chosen;
}

void pgolens_context_choice_free(struct pgolens_context_choice *choice)
{
    pgolens_pool_free(&choice->storage);
    *choice = (struct pgolens_context_choice){0};
}

bool pgolens_counts_of_copy(const struct pgolens_context_tree *tree,
                            const struct pgolens_context_choice *choice, uint32_t context,
                            void **pool, struct pgolens_context_counts *counts)
{
    uint32_t arc_count = tree->functions[tree->contexts[context].function].arc_count;
    for (uint32_t i = context; i < tree->context_count; i++) {
        bool arrives = choice->runs_in[i] == context;
        if (arrives == (shorter_runs_in(tree, choice, i) == context))
            continue;
        if (!arrives)
            pgolens_counts_subtract(counts, &tree->contexts[i].counts, arc_count);
        else if (!pgolens_counts_add(counts, &tree->contexts[i].counts, arc_count, pool))
            return false;
    }
    return true;
}
