/* What a unit map says of a function, so that another unit can call it directly. */
#ifndef PGOLENS_PLUGIN_FUNCTION_TRAITS_H
#define PGOLENS_PLUGIN_FUNCTION_TRAITS_H

#include "gcc.h"

namespace pgolens
{

/* A hash of how a function of TYPE takes its arguments and gives its result. */
uint32_t signature_of(tree type);

/* Whether NODE's unit can give it an alias that is sure to name the very same code. */
bool is_nameable(cgraph_node *node);

/* GCC's estimate, in instructions. */
uint32_t size_of(function *body);

} // namespace pgolens

#endif
