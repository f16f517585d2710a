/* Variables that are set on some paths only. */
#ifndef PGOLENS_PLUGIN_GCC_PARTLY_SET_H
#define PGOLENS_PLUGIN_GCC_PARTLY_SET_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether VALUE is that of a variable before it is set. */
bool is_undefined(tree value);

/* As bool has.  GCC takes such a value to be valid even where a select discards it. */
bool has_invalid_bit_patterns(tree type);

/* The values of cfun that may never have been set, by any path.  Among them is each bool that comes
   from memory or a caller, since copying an unset one is common and harmless. */
class unset_values
{
    auto_bitmap versions;
    bool searched = false;

    void search();

  public:
    bool has(tree value);
};

/* Turns -Wmaybe-uninitialized off for cfun's partly set variables.  GCC sees from the branches that
   one is read only where it was set.  Once we have changed them it may not, and its false warning
   would end a build with -Werror. */
void trust_partly_set_variables();

} // namespace pgolens

#endif
