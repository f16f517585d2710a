/* Spends bytes on fetching the hottest code, by aligning it. */
#ifndef PGOLENS_PLUGIN_LAYOUT_ALIGN_H
#define PGOLENS_PLUGIN_LAYOUT_ALIGN_H

namespace pgolens
{

unsigned align_function();

/* Before GCC's pass `alignments`, and after it. */
unsigned widen_loop_alignment();
unsigned restore_loop_alignment();

} // namespace pgolens

#endif
