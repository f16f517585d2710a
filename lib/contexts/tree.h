/* The calling contexts of a whole tree of profiles, as the summary holds them.

   A context is a function with the last few calls that led to it; the function that made the first
   of those is its root.  Each context has two neighbours with one call less:

       main -> parse -> next      its parent is   main -> parse
                                  its shorter is  parse -> next

   and its counts include those of every longer context. */
#ifndef PGOLENS_CONTEXTS_TREE_H
#define PGOLENS_CONTEXTS_TREE_H

#include "lib/contexts/record.h"

#define PGOLENS_NO_CONTEXT UINT32_MAX

/* The summary keeps this many of the contexts that training recorded: the heaviest. */
enum { PGOLENS_MOST_RECORDED_CONTEXTS = 10000 };

struct pgolens_context_function {
    const char *name; /* assembler name */
    uint64_t unit;    /* where most of its counts are */
    uint32_t key, size, arc_count;
    bool copyable;
    uint64_t entries, time; /* over all contexts */
};

struct pgolens_context {
    uint32_t function, caller; /* indices of functions */
    uint32_t call;             /* the number of the last call, within the caller */
    struct pgolens_context_call site;
    uint32_t parent, shorter; /* both come earlier; PGOLENS_NO_CONTEXT for a single call */

    /* The time it would gain from code of its own, in thousandths, against code made for all
       contexts, and for its shorter one. */
    uint32_t gain, gain_over_shorter;
    struct pgolens_context_weight weight;
    struct pgolens_context_counts counts;
};

struct pgolens_context_tree {
    uint64_t time, size; /* of all functions that ran */
    size_t function_count, context_count;
    struct pgolens_context_function *functions; /* by key */
    struct pgolens_context *contexts;           /* by depth */
    void *storage;
};

/* Appends the tree of RECORDS; nothing if none of them has a function that ran. */
void pgolens_context_tree_build(const struct pgolens_context_record *records, size_t count,
                                struct pgolens_bytes *out);

void pgolens_context_tree_encode(const struct pgolens_context_tree *tree,
                                 struct pgolens_bytes *out);

/* No bytes give an empty tree.  Strings point into IN.  A failure leaves nothing to free. */
bool pgolens_context_tree_decode(struct pgolens_cursor in, struct pgolens_context_tree *tree,
                                 struct pgolens_error *error);
void pgolens_context_tree_free(struct pgolens_context_tree *tree);

/* The tree is empty if training was without `contexts`, and must not outlive SUMMARY. */
struct pgolens_summary;
bool pgolens_summary_contexts(const struct pgolens_summary *summary,
                              struct pgolens_context_tree *tree, struct pgolens_error *error);

/* The index of the function at the top of CONTEXT. */
uint32_t pgolens_context_root(const struct pgolens_context_tree *tree, uint32_t context);

/* The number of its calls; 0 for PGOLENS_NO_CONTEXT. */
uint32_t pgolens_context_depth(const struct pgolens_context_tree *tree, uint32_t context);

#endif
