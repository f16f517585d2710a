/* Switch lowering and jump threading leave some hot blocks with a count of zero, and some cold ones
   with that of their parent.  Block layout and register allocation then favour the wrong path. */
#ifndef PGOLENS_PLUGIN_LAYOUT_RECOUNT_H
#define PGOLENS_PLUGIN_LAYOUT_RECOUNT_H

namespace pgolens
{

unsigned recount();

} // namespace pgolens

#endif
