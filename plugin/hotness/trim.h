/* Keeps the passes that trade size for speed away from code beyond trim-cutoff. */
#ifndef PGOLENS_PLUGIN_HOTNESS_TRIM_H
#define PGOLENS_PLUGIN_HOTNESS_TRIM_H

namespace pgolens
{

void require_growing_passes();

/* Call as each pass begins. */
void set_threshold_for_pass();

unsigned record_trimming();

} // namespace pgolens

#endif
