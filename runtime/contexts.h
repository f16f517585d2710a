/* What an object trained with `contexts` shares with the runtime that counts them.

   Before each call, a function stores the address of that call's slot, which is part of its own
   context, in a thread-local variable.  The callee takes it from there, and gets its context from
   the slot.  There is no stack to unwind, so exceptions and longjmp need no care. */
#ifndef PGOLENS_RUNTIME_CONTEXTS_H
#define PGOLENS_RUNTIME_CONTEXTS_H

#include "runtime/training.h"

/* A context is made of 64-bit words: a head, the arc counters, then a slot for each call. */
enum { PGOLENS_CONTEXT_HEAD_WORDS = 12, PGOLENS_CONTEXT_SLOT_WORDS = 2 };

/* A function is described by an array of pointer-sized values. */
enum {
    PGOLENS_DESCRIBES_ROOT,  /* its context of no calls, zeroed */
    PGOLENS_DESCRIBES_SITES, /* its top-N sites in the unit's record */
    PGOLENS_DESCRIBES_KEY,
    PGOLENS_DESCRIBES_IDENT,
    PGOLENS_DESCRIBES_COUNTER_COUNT,
    PGOLENS_DESCRIBES_CALL_COUNT,
    PGOLENS_DESCRIBES_INDIRECT_COUNT,
    PGOLENS_DESCRIPTION_SIZE
};

#ifndef __cplusplus

struct slot;
struct function;

/* The call that this thread is making, until its callee has begun; else null. */
extern _Thread_local struct slot *PGOLENS_SYMBOL(call);

/* The context in which CALL reaches FUNCTION.  It never fails, locks or calls the C library. */
struct context *PGOLENS_SYMBOL(enter)(struct slot *call, const struct function *function);

/* Adds a unit, whose TABLE of SIZE bytes belongs in TABLE_COUNTERS.  LINK is as for `join`. */
void PGOLENS_SYMBOL(join_contexts)(void *link, const int64_t *table, int64_t *table_counters,
                                   size_t size);

/* Puts the heaviest contexts of each function where libgcov will write them from. */
void PGOLENS_SYMBOL(publish_contexts)(void);

#endif
#endif
