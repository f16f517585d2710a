/* Given the average size of a memcpy or memset, GCC expands it in line, on x86 to a loop or to
   `rep movs`.  Without that figure it calls the C library, as it does with no profile. */
#ifndef PGOLENS_PLUGIN_CALLS_COPIES_H
#define PGOLENS_PLUGIN_CALLS_COPIES_H

namespace pgolens
{

/* Just before expansion, when it is known which values are alive at each. */
unsigned keep_copies_as_calls();

} // namespace pgolens

#endif
