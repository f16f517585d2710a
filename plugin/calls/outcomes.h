/* Follows promoted calls through inlining: makes them hot there, and records what came of them. */
#ifndef PGOLENS_PLUGIN_CALLS_OUTCOMES_H
#define PGOLENS_PLUGIN_CALLS_OUTCOMES_H

#include "plugin/explain/decisions.h"
#include "plugin/feedback/plan.h"

namespace pgolens
{

/* Notes that cfun now calls the function IDENT, which is target number TARGET of RECORD. */
void follow_promoted_call(const decision &record, size_t target, uint32_t ident);

/* Attaches those notes to cfun, so that they reach its clones and lto1. */
void attach_promoted_calls();

bool has_promoted_calls(tree function);

/* Whether CALL is one that a guard of ours makes, and that stock GCC would have left indirect.  It
   promotes only a target with half of the calls, and inlines no thunk. */
bool was_promoted_beyond_stock(cgraph_edge *call);

/* The least count at which CALL is a candidate for inlining because we promoted it, or
   PGOLENS_NO_COUNT.  IN_FORCE is the plan of the function that it was written in. */
uint64_t promoted_call_cutoff(cgraph_edge *call, const plan &in_force);

/* Call when all inlining has been decided. */
unsigned record_inlined_calls();

} // namespace pgolens

#endif
