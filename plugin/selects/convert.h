/* Gives a hammock the form that was chosen for it. */
#ifndef PGOLENS_PLUGIN_SELECTS_CONVERT_H
#define PGOLENS_PLUGIN_SELECTS_CONVERT_H

#include "plugin/selects/speculation.h"

namespace pgolens
{

/* Call before any of the changes below. */
void cfg_will_change();

/* Moves the statements of both arms into the head, and gives the condition's value. */
tree hoist_arms(const hammock &site, const speculation &both_arms, location_t location);

/* Removes an arm that is no longer taken, and has nothing left to do. */
void remove_arm(const arm &dropped);

/* For the one way that is left out of a block whose condition was removed. */
void make_unconditional(edge way);

/* Moves both arms into the head, and turns the PHIs into COND_EXPRs at LOCATION.  The caller must
   update virtual operands and loops, and clean up the CFG. */
void convert_to_select(const hammock &site, const speculation &both_arms, location_t location);

/* Puts an empty volatile asm into the rarer arm, which no if-conversion gets past. */
void pin_branch(const hammock &site);

} // namespace pgolens

#endif
