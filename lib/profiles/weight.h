/* What a function's execution weighs. */
#ifndef PGOLENS_PROFILES_WEIGHT_H
#define PGOLENS_PROFILES_WEIGHT_H

#include "lib/summary/curve.h"
#include "lib/profiles/flow.h"

enum pgolens_weight {
    PGOLENS_WEIGHT_TIME,    /* block count × block cost; as the next where there is no map */
    PGOLENS_WEIGHT_COUNTERS /* the raw arc counters */
};

/* Whether FUNCTION is one of the program's, neither a placeholder nor a record of ours. */
bool pgolens_is_real_function(const struct pgolens_gcda_function *function);

/* Appends a bin for each count of FUNCTION above zero.  FLOW is that function's, solved. */
void pgolens_weigh(const struct pgolens_gcda_function *function, const struct pgolens_flow *flow,
                   enum pgolens_weight weight, struct pgolens_bytes *bins);

#endif
