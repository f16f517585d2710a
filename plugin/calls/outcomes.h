/* Follows promoted calls through inlining: makes them hot there, and records what came of them. */
#ifndef PGOLENS_PLUGIN_CALLS_OUTCOMES_H
#define PGOLENS_PLUGIN_CALLS_OUTCOMES_H

#include "plugin/explain/decisions.h"

namespace pgolens
{

/* Notes that cfun now calls the function IDENT, which is target number TARGET of RECORD. */
void follow_promoted_call(const decision &record, size_t target, uint32_t ident);

/* Attaches those notes to cfun, so that they reach its clones and lto1. */
void attach_promoted_calls();

void follow_calls_through_inlining();

} // namespace pgolens

#endif
