/* Sends a function to .text.unlikely if it ran, but no block of it reached the cold threshold. */
#ifndef PGOLENS_PLUGIN_HOTNESS_COLD_H
#define PGOLENS_PLUGIN_HOTNESS_COLD_H

namespace pgolens
{

/* With cfun's final counts.  Any sooner, GCC would pass the verdict on to the functions that only
   cfun calls, however hot their loops. */
unsigned settle_coldness();

} // namespace pgolens

#endif
