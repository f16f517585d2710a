#include "lib/calls/copies.h"

/* Below this, GCC's loop over the bytes is over before a call has begun. */
static const double least_bytes_for_call = 4;

struct pgolens_copy_verdict pgolens_decide_copy(double average_bytes, bool may_grow_recursion)
{
    typedef struct pgolens_copy_verdict verdict;
    if (average_bytes < least_bytes_for_call)
        return (verdict){false, "the usual size is so small that GCC's loop is faster"};
    if (may_grow_recursion)
        return (verdict){false,
                         "the function may be recursive, and a call might grow its stack frame"};
    return (verdict){true, "the C library is faster than GCC's loop or string instruction"};
}
