/* A branch whose two arms are straight lines, perhaps empty, that meet again.

       head            head
       /  \            /  |
     arm  arm        arm  |        The join may have other predecessors too,
       \  /            \  |        and may be a loop's header.
       join            join                                                          */
#ifndef PGOLENS_PLUGIN_SELECTS_HAMMOCK_H
#define PGOLENS_PLUGIN_SELECTS_HAMMOCK_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

struct arm {
    edge entry, exit; /* the same, if it has no block */
    std::vector<basic_block> blocks;
};

/* Follows ENTRY for as long as there is just one way in and out. */
arm arm_from(edge entry);

struct hammock {
    gcond *condition;
    basic_block head, join;
    arm arms[2];                 /* the first is taken when the condition holds */
    std::vector<gphi *> choices; /* the join's PHIs that get a different value from each arm */

    tree value(gphi *choice, int side) const
    {
        return PHI_ARG_DEF_FROM_EDGE(choice, arms[side].exit);
    }

    bool has_in_arm(basic_block block) const;

    /* Whether an arm computes VALUE. */
    bool defines(tree value) const
    {
        return TREE_CODE(value) == SSA_NAME && has_in_arm(gimple_bb(SSA_NAME_DEF_STMT(value)));
    }
};

bool find_hammock(basic_block head, hammock &found);

/* Sets the join and the choices from the arms.  False if those do not meet. */
bool find_choices(hammock &found);

} // namespace pgolens

#endif
