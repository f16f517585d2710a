/* Tests the dominant cases of a hot switch before it. */
#ifndef PGOLENS_PLUGIN_DISPATCH_SWITCHES_H
#define PGOLENS_PLUGIN_DISPATCH_SWITCHES_H

namespace pgolens
{

/* Just before GCC lowers switches, which loses the counts of their edges. */
unsigned peel_switches();

} // namespace pgolens

#endif
