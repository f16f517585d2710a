/* What decides whether a function can be called directly where a pointer to it was. */
#ifndef PGOLENS_PLUGIN_CALLS_FUNCTION_TRAITS_H
#define PGOLENS_PLUGIN_CALLS_FUNCTION_TRAITS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* A hash of how arguments and result are passed: to a function, or to one of a TYPE, or by CALL. */
uint32_t signature_of(tree function_or_type);
uint32_t signature_of(const gcall *call);

/* False where a direct call means something else than an indirect one, or can be an error. */
bool can_be_called_directly(cgraph_node *node);

/* Whether nothing that NODE refers to, at any remove, can be missing from a link. */
bool links_alone(cgraph_node *node);

/* PGOLENS_FUNCTION_PUBLIC and the like, for the unit map. */
uint32_t flags_of(cgraph_node *node);

/* GCC's estimate, in instructions. */
uint32_t size_of(function *body);

} // namespace pgolens

#endif
