/* How a guard names a function of another unit: by a weak, hidden alias, NAME.pgolens.IDENT.

   A guard calls the very address that it has just found in the pointer, so an alias that is
   missing, or that names another function than in training, costs only speed. */
#ifndef PGOLENS_PLUGIN_CALL_ALIASES_H
#define PGOLENS_PLUGIN_CALL_ALIASES_H

#include "gcc.h"

namespace pgolens
{

/* Of the function whose assembler name is NAME and whose profile has IDENT. */
std::string alias_name(const char *name, uint32_t ident);

/* Declares ALIAS as a function of TYPE.  Its address is null if no unit defines it. */
cgraph_node *declare_alias(const std::string &alias, tree type);

/* Has the unit define the aliases that other units' guards may use, or lto1 bind those used. */
void add_alias_passes();

} // namespace pgolens

#endif
