#include "lib/layout/align.h"

enum { CACHE_LINE = 64, FETCH_WINDOW = 32 };

struct pgolens_alignment pgolens_decide_alignment(uint64_t busiest, uint64_t cutoff_count)
{
    if (busiest == 0 || busiest < cutoff_count)
        return (struct pgolens_alignment){0, 0};
    return (struct pgolens_alignment){CACHE_LINE, FETCH_WINDOW};
}
