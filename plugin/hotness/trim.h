/* Keeps the passes that trade size for speed away from code beyond trim-cutoff. */
#ifndef PGOLENS_PLUGIN_HOTNESS_TRIM_H
#define PGOLENS_PLUGIN_HOTNESS_TRIM_H

namespace pgolens
{

void add_trim_passes();

} // namespace pgolens

#endif
