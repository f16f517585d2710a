/* A simulated branch predictor and two simulated caches, one set for each module.  docs/selects.md
   has the method and its accuracy.

   No result depends on where the program was loaded: of an address, only its place within its page
   counts, and whether two pages are the same.  Threads and signal handlers may race here.  That
   costs a little accuracy, and no index can leave its table. */
#ifndef PGOLENS_PLUGIN_RUNTIME_SIMULATOR_H
#define PGOLENS_PLUGIN_RUNTIME_SIMULATOR_H

#include "plugin/runtime/state.h"

namespace pgolens::runtime
{

/* Each guesses from a context of its own; a site goes by whichever has lately been right most. */
enum predictor { bias, short_local, long_local, short_global, long_global, predictors };

struct simulated_site : structure {
    using structure::structure;
    place history = number(), last_read = number(), stride = number();
    place usual_outcome = field(uint16_type_node);
    array penalties = elements(uint16_type_node, predictors);
};

/* One execution of a site. */
struct event {
    value key;         /* a hash of the site */
    value is_call;     /* else a branch */
    value outcome;     /* 0 or 1, or the address called */
    value read;        /* the address that its condition read; may be 0 */
    value follows_gap; /* the site's last execution was not sampled */
};

/* Each is 0 or 1. */
struct misses {
    value predictor, near_cache, far_cache;
};

/* Gives the module a simulator, unless another of its units does. */
void add_simulator();

/* The rest append to the function that is being defined. */

/* Makes room for SAMPLES more.  The tables start small, so that a short run touches few pages. */
void expect_samples(const module_state &module, value samples);

/* Has the tables start small again. */
void shrink_tables(const module_state &module);

/* HISTORY is that of all the sites of a unit. */
misses simulate(const module_state &module, const simulated_site &site, const place &history,
                const event &seen);

} // namespace pgolens::runtime

#endif
