#include "lib/layout/recount.h"

/* Rounding and the scaling of copies stay well within this factor. */
enum { TOLERANCE = 2 };

bool pgolens_count_is_wrong(uint64_t count, uint64_t inflow, bool has_one_way_in)
{
    /* Where ways meet, too little may flow in because one of them is still to be mended. */
    return count < inflow / TOLERANCE || (has_one_way_in && inflow < count / TOLERANCE);
}
