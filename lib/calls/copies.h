/* Whether a memcpy or memset of varying size stays a call of the C library. */
#ifndef PGOLENS_CALLS_COPIES_H
#define PGOLENS_CALLS_COPIES_H

#include <stdbool.h>

struct pgolens_copy_verdict {
    bool keep_call;
    const char *reason;
};

struct pgolens_copy_verdict pgolens_decide_copy(double average_bytes);

#endif
