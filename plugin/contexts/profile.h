/* Gives a function other counts than those that GCC read for it. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_PROFILE_H
#define PGOLENS_PLUGIN_CONTEXTS_PROFILE_H

#include "plugin/contexts/calls.h"

extern "C" {
#include "lib/contexts/counts.h"
}

namespace pgolens
{

/* Counts are kept for the profile's arcs, but by the time they are needed GCC has merged blocks and
   transformed some values.  Statements and edges outlive that, and tie the two together. */
class recountable_function : public numbered_calls
{
  public:
    /* Takes cfun, while its blocks have the profile's numbers and its counts are solved. */
    recountable_function();

    size_t arc_count() const { return arcs.size(); }

    /* What GCC read.  Call it first, once the pass `profile` is over; its arrays are this object's.
     */
    pgolens_context_counts take_merged_counts();

    /* Puts COUNTS on the blocks, edges, loops and indirect calls of cfun, which is this function.
     */
    void recount(const pgolens_context_counts &counts) const;

  private:
    struct arc {
        edge original;
        gimple *last; /* of its source */
        int source, destination;
    };
    struct tied_block {
        int number;   /* in the profile */
        double share; /* of that block's count */
    };

    std::vector<uint64_t> block_counts(const uint64_t *arc_counts) const;
    void set_probabilities(const uint64_t *arc_counts) const;
    void set_block_counts(const uint64_t *arc_counts) const;
    void set_histograms(const pgolens_context_counts &counts) const;

    int block_count;
    std::vector<arc> arcs;
    std::vector<uint64_t> merged_arcs;
    std::vector<pgolens_context_target> merged_targets;
    std::unordered_map<gimple *, int> block_numbers;
    std::unordered_map<basic_block, tied_block> tied_blocks;
};

/* The share of STATEMENT's executions that do not go its commonest way; it is a condition or an
   indirect call in cfun. */
double minority_share(gimple *statement);

} // namespace pgolens

#endif
