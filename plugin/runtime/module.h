/* Keeps the unit's record ready for libgcov to write, and says in it which module the unit ran in.

   libgcov has no hook.  It clears every module's counters in __gcov_reset and in a forked child, and
   writes them at exit, in __gcov_dump and before exec.  So a module `publishes` (puts back what was
   cleared) as soon as its code runs again, and once more before each write that we can see. */
#ifndef PGOLENS_PLUGIN_RUNTIME_MODULE_H
#define PGOLENS_PLUGIN_RUNTIME_MODULE_H

#include "plugin/runtime/state.h"

namespace pgolens::runtime
{

/* The arrays of the unit's record; those of probes are null if it has none. */
struct unit_record {
    tree map, map_counters, module_counters, probe_counters;
    size_t probe_count;
    uint32_t checksum;
};

/* Defines the unit's state, with ROOM more bytes for its probes, and its start and end. */
void add_unit(const unit_record &record, size_t room);

/* The variable that holds the unit's state; null before add_unit. */
tree unit_variable();

/* void (void): publishes this module if its counters have been cleared.  Safe at any time. */
tree refresh_function();

/* void (void): publishes every module, for libgcov to write. */
tree publish_all_function();

/* The rest append to the function that is being defined. */

/* Has CONTENTS, a constant array, ride in COUNTERS. */
void load_cargo(cargo_kind kind, tree contents, tree counters);

void publish_if_cleared(const unit_state &unit);

/* Runs BODY if a unit of this module has joined it. */
void with_module(const std::function<void(const module_state &)> &body);

} // namespace pgolens::runtime

#endif
