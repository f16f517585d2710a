/* Makes one branch of conditions joined by && or ||, where that is mispredicted less. */
#ifndef PGOLENS_PLUGIN_SELECTS_JOIN_PASS_H
#define PGOLENS_PLUGIN_SELECTS_JOIN_PASS_H

#include "plugin/feedback/plan.h"
#include "plugin/gcc/partly_set.h"

namespace pgolens
{

/* Decides on the test that ends HEAD and one that follows it.  True if they became one. */
bool consider_joining(basic_block head, const plan &in_force, unset_values &unset);

} // namespace pgolens

#endif
