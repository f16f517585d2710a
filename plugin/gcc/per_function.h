/* State that one pass leaves for a later one.  It belongs to the function that was being compiled,
   and the next function starts afresh, so no pass has to reset it. */
#ifndef PGOLENS_PLUGIN_GCC_PER_FUNCTION_H
#define PGOLENS_PLUGIN_GCC_PER_FUNCTION_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

template <typename State> class per_function
{
    State state{};
    unsigned owner = 0;

  public:
    State &operator*()
    {
        if (owner != DECL_UID(current_function_decl))
            state = {};
        owner = DECL_UID(current_function_decl);
        return state;
    }

    State *operator->() { return &**this; }
};

} // namespace pgolens

#endif
