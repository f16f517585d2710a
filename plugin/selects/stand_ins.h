/* Statements that belong to no block yet.  They let a site be described as it would be rewritten,
   while the function stays as it is. */
#ifndef PGOLENS_PLUGIN_SELECTS_STAND_INS_H
#define PGOLENS_PLUGIN_SELECTS_STAND_INS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether STATEMENT copies a structure that fits a register. */
bool is_small_copy(gimple *statement);

/* Such a copy as a load and a store of an integer. */
std::pair<gimple *, gimple *> as_load_and_store(gimple *copy);

/* Computes whether CONDITION holds. */
gimple *as_value(gcond *condition);

/* Gives the results of stand-ins names in cfun, once they are to be used. */
class stand_in_names
{
    std::map<tree, tree> names;

  public:
    void give_to(gimple *statement);
};

} // namespace pgolens

#endif
