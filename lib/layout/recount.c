#include "lib/layout/recount.h"

/* Rounding and the scaling of copies stay well within this factor. */
enum { TOLERANCE = 2 };

bool pgolens_count_is_wrong(uint64_t count, uint64_t inflow, bool has_one_way_in)
{
    /* Where ways meet, too little may flow in because one of them is still to be mended. */
    return count < inflow / TOLERANCE || (has_one_way_in && inflow < count / TOLERANCE);
}

bool pgolens_mend_cases(uint64_t count, struct pgolens_case *cases, size_t case_count)
{
    double own = 0, shared = 0;
    bool disagree = false;
    for (struct pgolens_case *each = cases; each < cases + case_count; each++) {
        *(each->is_shared ? &shared : &own) += (double)each->count;
        disagree |= pgolens_count_is_wrong(
            each->count, (uint64_t)(each->probability * (double)count), !each->is_shared);
        disagree |= each->probability * (double)count > (double)each->count * TOLERANCE + 1;
    }
    /* The shared blocks get what the others leave, in proportion to their counts. */
    double rest = (double)count > own ? (double)count - own : 0;
    if (rest > shared)
        rest = shared;
    /* Cases that have lost most of their counts are themselves the side that is wrong. */
    if (!disagree || count == 0 || (own + rest) * TOLERANCE < (double)count)
        return false;
    for (struct pgolens_case *each = cases; each < cases + case_count; each++) {
        double scale = each->is_shared && shared > 0 ? rest / shared : 1;
        each->probability = (double)each->count * scale / (own + rest);
    }
    return true;
}
