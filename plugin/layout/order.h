/* Puts a hot function's blocks in a better order than GCC's traces give. */
#ifndef PGOLENS_PLUGIN_LAYOUT_ORDER_H
#define PGOLENS_PLUGIN_LAYOUT_ORDER_H

namespace pgolens
{

/* After GCC's pass `bbro`, whose copies of small blocks are kept. */
unsigned order_blocks();

} // namespace pgolens

#endif
