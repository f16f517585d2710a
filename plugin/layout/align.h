/* Spends bytes on fetching the hottest code, by aligning it. */
#ifndef PGOLENS_PLUGIN_LAYOUT_ALIGN_H
#define PGOLENS_PLUGIN_LAYOUT_ALIGN_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

const plan *plan_for_layout();
uint64_t largest_hot_count();

unsigned align_function();

/* Before GCC's pass `alignments`, and after it. */
unsigned widen_loop_alignment();
unsigned restore_loop_alignment();

} // namespace pgolens

#endif
