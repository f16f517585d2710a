/* What the two halves of the context runtime share. */
#ifndef PGOLENS_RUNTIME_CONTEXT_STATE_H
#define PGOLENS_RUNTIME_CONTEXT_STATE_H

#include <stdbool.h>

#include "runtime/contexts.h"
#include "lib/contexts/layout.h"

/* The runtime shares its assembly file with the program, so it can have no static symbols. */
#define HELPER static inline __attribute__((always_inline))

/* One top-N site, as libgcov lays it out. */
struct pair {
    int64_t value, count;
    struct pair *next;
};
struct site {
    int64_t total, pair_count, pairs;
};

struct function {
    struct context *root;
    struct site *sites; /* the first one's total is 0 until it runs, and after libgcov's reset */
    uintptr_t key, ident, counter_count, call_count, indirect_count;
};
_Static_assert(sizeof(struct function) == PGOLENS_DESCRIPTION_SIZE * sizeof(void *), "description");

struct context {
    const struct function *function;
    struct context *shorter;      /* without the furthest frame; null in a root */
    struct context *next;         /* from the root, the function's other contexts, newest first */
    struct context *next_similar; /* in the hash table; from a root, the next root */
    uint32_t depth, id;
    uint64_t frames[PGOLENS_CONTEXT_DEPTH];
    uint64_t weight; /* while publishing */
};
_Static_assert(sizeof(struct context) <= PGOLENS_CONTEXT_HEAD_WORDS * sizeof(int64_t), "head");

struct slot {
    _Alignas(PGOLENS_CONTEXT_SLOT_WORDS * sizeof(int64_t) / 2) struct context *callee;
    _Alignas(PGOLENS_CONTEXT_SLOT_WORDS * sizeof(int64_t) / 2) struct context *owner;
};

/* After its slots, a context other than a root has these for each indirect call. */
enum { TARGETS_PER_CALL = 8 };
struct target {
    uint64_t ident, count;
};

HELPER int64_t *counters_of(struct context *context)
{
    return (int64_t *)context + PGOLENS_CONTEXT_HEAD_WORDS;
}

HELPER struct slot *slots_of(struct context *context)
{
    return (struct slot *)(counters_of(context) + context->function->counter_count);
}

HELPER struct target *targets_of(struct context *context, size_t call)
{
    struct slot *end = slots_of(context) + context->function->call_count;
    return (struct target *)end + call * TARGETS_PER_CALL;
}

HELPER uint64_t mix(uint64_t value)
{
    value *= 0x9e3779b97f4a7c15U;
    return (value ^ value >> 32) * 0xd6e8feb86659fd93U;
}

/* The roots of the functions that have run in this module. */
extern struct context *PGOLENS_SYMBOL(roots);

#endif
