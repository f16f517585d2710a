/* Before GCC puts samples on blocks: inlines the hot calls that the sampled program had inlined.
   A copy's samples reach its blocks only if it is inlined again by then. */
#ifndef PGOLENS_PLUGIN_SAMPLED_STACKS_H
#define PGOLENS_PLUGIN_SAMPLED_STACKS_H

namespace pgolens
{

void inline_hot_stacks();

} // namespace pgolens

#endif
