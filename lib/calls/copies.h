/* Whether a memcpy or memset of varying size stays a call of the C library. */
#ifndef PGOLENS_CALLS_COPIES_H
#define PGOLENS_CALLS_COPIES_H

#include <stdbool.h>

struct pgolens_copy_verdict {
    bool keep_call;
    const char *reason;
};

/* MAY_GROW_RECURSION: the function may be recursive, and has values that no register keeps across a call. */
struct pgolens_copy_verdict pgolens_decide_copy(double average_bytes, bool may_grow_recursion);

#endif
