/* Chooses the executions that the simulator sees.  A probed site runs

       if (++count > gate)
           probe (unit, site, outcome, address read);

   with a count of its own, and the unit's gate.  A site whose pause has run out opens the gate, and
   all sites of the unit are sampled for one burst, on that site's thread.  Each sample sets its
   site a new pause, which is at most twice as long as the site has run so far.  So every site is soon seen,
   a short run pays little, and a new thread starts nothing anew.

   There is no thread-local storage, lock or library call, and until the module has started the
   probe does nothing. */
#ifndef PGOLENS_PLUGIN_RUNTIME_SAMPLER_H
#define PGOLENS_PLUGIN_RUNTIME_SAMPLER_H

#include "plugin/runtime/state.h"

namespace pgolens::runtime
{

/* The bytes that the unit's state needs for so many sites. */
size_t room_for_sites(size_t count);

/* Elements of the unit's variable, which is an array of int32_t. */
tree gate_of_unit();
tree count_of_site(size_t site);

/* The probe's second argument. */
constexpr uint32_t site_argument(size_t site, bool is_call)
{
    return site << 1 | is_call;
}

tree probe_function();

} // namespace pgolens::runtime

#endif
