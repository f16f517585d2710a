/* Spends bytes on fetching the hottest code: aligns it, and spares its calls to the C library the
   jump through the procedure linkage table. */
#ifndef PGOLENS_PLUGIN_LAYOUT_ALIGN_H
#define PGOLENS_PLUGIN_LAYOUT_ALIGN_H

namespace pgolens
{

void add_layout_passes();

} // namespace pgolens

#endif
