/* What the two halves of the runtime for calling contexts share. */
#ifndef PGOLENS_PLUGIN_RUNTIME_CONTEXT_STATE_H
#define PGOLENS_PLUGIN_RUNTIME_CONTEXT_STATE_H

#include "plugin/runtime/state.h"

#include "lib/contexts/layout.h"

namespace pgolens::runtime
{

/* A constant for each counted function; describe_function fills it in this order. */
struct described_function : structure {
    using structure::structure;
    place root = pointer();  /* its context of no calls */
    place sites = pointer(); /* the first one's total is 0 until it runs, and after a reset */
    place key = pointer(), ident = pointer();
    place counter_count = pointer(), call_count = pointer(), indirect_count = pointer();
};

/* One call, as made in one context. */
struct call_slot : structure {
    using structure::structure;
    place callee = pointer(), owner = pointer();
};

constexpr unsigned targets_per_call = 8;
struct call_target : structure {
    using structure::structure;
    place ident = number(), count = number();
};

/* After this head come the arc counters, and a slot for each call.  Then, except in a root, come the
   targets of each indirect call. */
struct calling_context : structure {
    using structure::structure;
    place function = pointer();
    place shorter = pointer();      /* without the furthest frame; null in a root */
    place next = pointer();         /* from the root, the function's other contexts, newest first */
    place next_similar = pointer(); /* in the hash table; from a root, the next root */
    place depth = field(uint32_type_node), id = field(uint32_type_node);
    place weight = number(); /* while publishing */
    size_t frames = reserve(sizeof(uint64_t), PGOLENS_CONTEXT_DEPTH);

    described_function described() const { return described_function(function); }
    place frame(value i) const { return array{address + frames, uint64_type_node}[i]; }
    array counters() const { return {address + size(), uint64_type_node}; }
    value slots() const { return address + size() + described().counter_count * sizeof(uint64_t); }
    value targets() const { return item<call_slot>(slots(), described().call_count).address; }
};

/* For each module; pages that are never used cost nothing. */
constexpr size_t arena_bytes = 16 << 20, bucket_bits = 15, pair_pool_size = 1 << 20;
struct context_store : structure {
    using structure::structure;
    place roots = pointer(); /* of the functions that have run */
    place arena_used = pointer(), pairs_used = pointer(), publishing = pointer();
    size_t buckets = reserve(POINTER_SIZE_UNITS, 1 << bucket_bits);
    size_t arena = reserve(sizeof(uint64_t), arena_bytes / sizeof(uint64_t));
    size_t pairs = room_for<top_n_pair>(pair_pool_size);
};

inline value scramble(value number)
{
    value product = number * 0x9e3779b97f4a7c15U;
    return (product ^ product >> 32) * 0xd6e8feb86659fd93U;
}

/* PGOLENS_FRAME and PGOLENS_CONTEXT_VALUE, for the program to compute. */
inline value frame_of(value key, value call_number)
{
    return call_number * PGOLENS_FRAME(0, 1) | key;
}

inline value in_context(value id, value detail)
{
    return id << PGOLENS_CONTEXT_ID_SHIFT | detail;
}

/* void (context_store *): puts the heaviest contexts of each function where libgcov writes from. */
tree publish_contexts_function();

} // namespace pgolens::runtime

#endif
