/* Finds the context of each call.  A context is the last few calls, so there is one for each such
   path through the program, however often it recurs and whichever thread takes it. */
#include "runtime/context_state.h"

/* For each executable or shared object; pages that are never used cost nothing.  The last quarter
   is kept for contexts of one call, which longer ones fall back to. */
enum { ARENA_WORDS = 2 << 20, WORDS_FOR_LONG_CONTEXTS = ARENA_WORDS / 4 * 3, BUCKET_BITS = 15 };

_Thread_local struct slot *PGOLENS_SYMBOL(call);
struct context *PGOLENS_SYMBOL(roots);
struct context *PGOLENS_SYMBOL(buckets)[1 << BUCKET_BITS];
int64_t PGOLENS_SYMBOL(arena)[ARENA_WORDS];
size_t PGOLENS_SYMBOL(arena_used);

#define LOAD(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define STORE(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)
#define SWAP_IF(place, expected, value)                                                            \
    __atomic_compare_exchange_n(place, expected, value, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)

HELPER void push(struct context **list, struct context *context, struct context **link)
{
    *link = LOAD(list);
    while (!SWAP_IF(list, link, context))
        continue;
}

HELPER void own_slots(struct context *context)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a function's root is never null */
    for (size_t i = 0; i < context->function->call_count; i++)
        STORE(&slots_of(context)[i].owner, context);
}

/* Not memset, which may be the program's own, and counted. */
HELPER void clear(volatile int64_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        words[i] = 0;
}

HELPER size_t target_words(const struct function *function)
{
    return function->indirect_count * TARGETS_PER_CALL * sizeof(struct target) / sizeof(int64_t);
}

/* FUNCTION runs for the first time, or libgcov has zeroed its counters, as in a forked child. */
HELPER void begin(const struct function *function)
{
    struct context *root = function->root;
    const struct function *none = NULL;
    if (SWAP_IF(&root->function, &none, function)) {
        own_slots(root);
        push(&PGOLENS_SYMBOL(roots), root, &root->next_similar);
    } else {
        for (struct context *each = LOAD(&root->next); each; each = each->next) {
            clear(counters_of(each), function->counter_count);
            clear((int64_t *)targets_of(each, 0), target_words(function));
        }
    }
    function->sites->total = 1;
}

HELPER struct context *allocate(const struct function *function, size_t limit)
{
    size_t words = PGOLENS_CONTEXT_HEAD_WORDS + function->counter_count +
                   function->call_count * PGOLENS_CONTEXT_SLOT_WORDS + target_words(function);
    size_t used = LOAD(&PGOLENS_SYMBOL(arena_used));
    while (used + words <= limit)
        if (SWAP_IF(&PGOLENS_SYMBOL(arena_used), &used, used + words))
            return (struct context *)&PGOLENS_SYMBOL(arena)[used];
    return NULL;
}

HELPER struct context *find(struct context *list, const struct context *shorter, uint64_t frame)
{
    while (list && (list->shorter != shorter || list->frames[shorter->depth] != frame))
        list = list->next_similar;
    return list;
}

/* SHORTER with FRAME as its furthest; null if that is new and there is no room. */
HELPER struct context *extend(const struct function *function, struct context *shorter,
                              uint64_t frame)
{
    uint64_t hash = mix(mix(function->key << 1 ^ shorter->id) ^ frame);
    struct context **bucket = &PGOLENS_SYMBOL(buckets)[hash >> (64 - BUCKET_BITS)];
    struct context *first = LOAD(bucket), *found = find(first, shorter, frame);
    if (found)
        return found;
    struct context *made =
        allocate(function, shorter->depth ? WORDS_FOR_LONG_CONTEXTS : ARENA_WORDS);
    if (!made)
        return NULL;
    made->function = function;
    made->shorter = shorter;
    made->depth = shorter->depth + 1;
    made->id = PGOLENS_CONTEXT_ID(hash);
    for (uint32_t i = 0; i < made->depth; i++)
        ((volatile uint64_t *)made->frames)[i] = i < shorter->depth ? shorter->frames[i] : frame;
    own_slots(made);
    for (made->next_similar = first; !SWAP_IF(bucket, &made->next_similar, made);)
        if ((found = find(made->next_similar, shorter, frame)))
            return found;
    push(&function->root->next, made, &made->next);
    return made;
}

/* A path ends before it comes to FUNCTION again: recursion would make them without number. */
HELPER struct context *follow(const struct context *caller, size_t call,
                              const struct function *function)
{
    struct context *context = function->root;
    for (uint32_t depth = 0; depth <= caller->depth && depth < PGOLENS_CONTEXT_DEPTH; depth++) {
        uint64_t frame =
            depth ? caller->frames[depth - 1] : PGOLENS_FRAME(caller->function->key, call);
        struct context *longer =
            PGOLENS_FRAME_KEY(frame) == function->key ? NULL : extend(function, context, frame);
        if (!longer)
            break;
        context = longer;
    }
    return context;
}

/* When the table is full, a newcomer wears the rarest target down, and then takes its place. */
HELPER void count_target(struct target *targets, uint64_t ident)
{
    struct target *rarest = targets;
    for (struct target *each = targets; each < targets + TARGETS_PER_CALL; each++) {
        if (each->ident == ident) {
            each->count++;
            return;
        }
        if (each->count < rarest->count)
            rarest = each;
    }
    uint64_t count = __atomic_load_n(&rarest->count, __ATOMIC_RELAXED);
    if (count <= 1)
        rarest->ident = ident;
    rarest->count = count <= 1 ? 1 : count - 1;
}

/* Out of line, so that the common case saves no registers. */
__attribute__((noinline)) struct context *
PGOLENS_SYMBOL(enter_anew)(struct slot *call, const struct function *function)
{
    if (function->sites->total == 0)
        begin(function);
    struct context *caller = call ? LOAD(&call->owner) : NULL;
    if (!caller)
        return function->root;
    size_t number = (size_t)(call - slots_of(caller));

    /* An indirect call cannot be sent to a copy, so its target starts with no context. */
    if (number < caller->function->indirect_count) {
        if (caller->depth > 0)
            count_target(targets_of(caller, number), function->ident);
        return function->root;
    }
    struct context *context =
        number < PGOLENS_CONTEXT_MOST_CALLS ? follow(caller, number, function) : function->root;
    STORE(&call->callee, context);
    return context;
}

struct context *PGOLENS_SYMBOL(enter)(struct slot *call, const struct function *function)
{
    struct context *context = call ? LOAD(&call->callee) : function->root;
    if (__builtin_expect(context && context->function == function && function->sites->total, 1))
        return context;
    return PGOLENS_SYMBOL(enter_anew)(call, function);
}
