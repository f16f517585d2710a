/* What a training object calls at run time. */
#ifndef PGOLENS_RUNTIME_TRAINING_H
#define PGOLENS_RUNTIME_TRAINING_H

#include <stddef.h>
#include <stdint.h>

/* Objects from two releases may share a program: raise the number with any change to this file. */
#define PGOLENS_SYMBOL(name) __pgolens_1_##name
#define PGOLENS_SYMBOL_TEXT(name) "__pgolens_1_" #name

enum {
    PGOLENS_JOIN_PRIORITY = 101, /* just after libgcov's constructors */
    PGOLENS_UNIT_LINK_WORDS = 6  /* of 64 bits, that a unit lends to the runtime */
};

/* A probe's key is a hash of its site, but for these bits. */
enum { PGOLENS_KEY_CALL = 1, PGOLENS_KEY_ATOMIC = 2, PGOLENS_KEY_FLAGS = 3 };

#ifndef __cplusplus

/* Each site takes one from it, and calls the probe if that leaves it below zero. */
extern _Thread_local int PGOLENS_SYMBOL(countdown);

/* OUTCOME is 0 or 1 for a branch, and the target for a call.  ADDRESS may be 0. */
void PGOLENS_SYMBOL(probe)(int64_t *counters, uint32_t key, uintptr_t outcome, uintptr_t address);

/* Adds a unit to this module.  NOTE_VALUE is libgcov's top-N profiler: it is passed in since a
   link-time optimiser sees no reference that assembly makes. */
typedef void pgolens_value_profiler(int64_t *counters, int64_t value);
void PGOLENS_SYMBOL(join)(void *link, const int64_t *map, int64_t *map_counters, size_t map_size,
                          int64_t *module_counters, pgolens_value_profiler *note_value,
                          uint32_t checksum);

/* Writes each unit's map, and the module's identity, into its counters. */
void PGOLENS_SYMBOL(publish)(void);

#endif
#endif
