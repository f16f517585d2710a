/* Call targets and GCC's other histograms follow their blocks. */
#ifndef PGOLENS_STALE_SITES_H
#define PGOLENS_STALE_SITES_H

#include "lib/stale/fit.h"

/* The n-th histogram of a kind in a block gets the counters of the n-th in its partner.  Null when
   memory runs out. */
struct pgolens_site_counters *pgolens_follow_sites(const struct pgolens_fit_request *request,
                                                   const struct pgolens_match *match, void **pool);

#endif
