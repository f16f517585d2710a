/* What a training build says of the functions whose contexts it counts. */
#ifndef PGOLENS_CONTEXTS_TABLE_H
#define PGOLENS_CONTEXTS_TABLE_H

#include "pgolens/bytes.h"
#include "lib/contexts/constants.h"
#include "lib/support/cursor.h"
#include "lib/dump/dump.h"

enum {
    PGOLENS_CALL_HAS_BODY = 1,     /* the caller's unit defines the callee */
    PGOLENS_CALL_HAS_CONSTANT = 2, /* an argument is a constant, or points to one */
    PGOLENS_CALL_FOLDS = 4 /* in a context: most of its gain comes from constant arguments */
};

struct pgolens_context_call {
    struct pgolens_place place;
    uint32_t flags;
    struct pgolens_passed passed;
};

struct pgolens_context_entry {
    uint32_t ident, cfg_checksum; /* as in the .gcda */
    bool copyable;
    uint32_t counter_count;
    uint32_t indirect_count, call_count; /* the indirect calls come first */
    const struct pgolens_context_call *calls;
    uint32_t fold_count;
    const struct pgolens_fold *folds;
};

/* Names a function in a frame.  It changes when the function's control flow or calls do. */
uint32_t pgolens_context_key(const struct pgolens_context_entry *entry);

void pgolens_context_table_encode(const struct pgolens_context_entry *entries, size_t count,
                                  struct pgolens_bytes *out);

bool pgolens_context_version_is_known(uint32_t version);

/* Gives *COUNT entries from POOL, with strings that point into the input.  On bad input IN fails;
   null means that memory ran out.  Version 1 says nothing of constants. */
struct pgolens_context_entry *pgolens_context_table_decode(struct pgolens_cursor *in,
                                                           uint32_t version, void **pool,
                                                           size_t *count);

#endif
