/* A guard on a virtual call that compares the object's vtable pointer, and so loads no method. */
#ifndef PGOLENS_PLUGIN_CALLS_VTABLES_H
#define PGOLENS_PLUGIN_CALLS_VTABLES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* DIRECT is the call that gimple_ic has just split from INDIRECT.  Rewrites its guard, if one
   vtable accounts for every call to its target, and returns whether it did.

       method = vptr[2];                        if (vptr == &vtable_of_A[k])
       if (method == A::f)              ->          A::f(object);
           A::f(object);                        else
       else                                         vptr[2](object);
           method(object);

   vtable_of_A[k + 2] is the constant A::f, so the new condition implies the old one. */
bool guard_by_vtable(gcall *direct, gcall *indirect);

} // namespace pgolens

#endif
