/* Spares the hottest calls to the C library the jump through the procedure linkage table. */
#ifndef PGOLENS_PLUGIN_LAYOUT_BIND_H
#define PGOLENS_PLUGIN_LAYOUT_BIND_H

namespace pgolens
{

unsigned bind_hot_calls();

} // namespace pgolens

#endif
