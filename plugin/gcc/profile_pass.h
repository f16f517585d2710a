/* A view into GCC's IPA pass `profile`.

   That pass splits and renumbers blocks, then counts them or overwrites their guessed counts, all
   within one call, so nothing taken before or after it lines up with the profile.  Instead we wrap
   hooks that it happens to call at the right moments. */
#ifndef PGOLENS_PLUGIN_GCC_PROFILE_PASS_H
#define PGOLENS_PLUGIN_GCC_PROFILE_PASS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

class profile_observer
{
  public:
    virtual ~profile_observer() = default;

    /* Early optimisation is over, and the pass is about to run. */
    virtual void unit_begins() {}

    /* The pass has come to cfun.  Its edges still have their guessed probabilities. */
    virtual void function_begins() {}

    /* In training: cfun's blocks have the profile's numbers, and EDGE_INFO tells which edges get
       counters.  Fake edges may be gone if none was left to remove. */
    virtual void spanning_tree_chosen() {}

    /* With a profile: all observers have seen cfun begin, and GCC is about to look for its counts. */
    virtual void reading_begins() {}

    /* If await_reading_end was called: GCC has read what it could for cfun, and has yet to act on
       it.  The blocks have the profile's numbers, and EDGE_INFO and the fake edges are in place. */
    virtual void reading_ends() {}

    /* With a profile, if cfun ran: its blocks have the profile's numbers, bb_gcov_count and
       edge_gcov_count give the counts, and `count` still holds the guess. */
    virtual void counts_solved() {}

    /* The pass is over and has merged blocks again; no function has been split yet.  Statements
       seen above have not been collected, but one whose block is null has been removed. */
    virtual void unit_ends() {}
};

/* Observers are called in the order in which they were added. */
void observe_profile_pass(profile_observer *observer);

/* Call at `reading_begins`. */
void await_reading_end();

/* Call at `reading_ends`, with counts that GCC did not read in its tables: gives `counts_solved`. */
void show_counts();

/* Just before the pass, and just after it. */
unsigned start_watching();
void stop_watching();

} // namespace pgolens

#endif
