/* Sends a function to .text.unlikely if it ran, but no block of it reached the cold threshold. */
#ifndef PGOLENS_PLUGIN_HOTNESS_COLD_H
#define PGOLENS_PLUGIN_HOTNESS_COLD_H

namespace pgolens
{

/* Before inlining, so that the inliner knows.  Returns whether cfun is cold. */
bool mark_if_cold();

/* With cfun's final counts. */
unsigned settle_coldness();

} // namespace pgolens

#endif
