/* Adds the calls by which the runtime follows libgcov's resets and dumps: see runtime/module.h. */
#ifndef PGOLENS_PLUGIN_TRAINING_LIBGCOV_CALLS_H
#define PGOLENS_PLUGIN_TRAINING_LIBGCOV_CALLS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Whether cfun may get calls of ours.  One would overwrite a `register` variable before its asm. */
bool tolerates_calls();

/* Has each function of the unit publish every module before a call that writes the profile. */
void publish_before_dumps();

/* Has cfun refresh its module when it is first called after a reset.  Tells whether it changed; the
   caller then calls finish_instrumenting. */
bool refresh_on_first_call();

/* Brings cfun's SSA form and call graph up to date. */
void finish_instrumenting();

/* Which of cfun's counters of KIND the statement stores to, or adds to atomically; -1 if none. */
HOST_WIDE_INT counter_written_by(gimple *statement, unsigned kind);

} // namespace pgolens

#endif
