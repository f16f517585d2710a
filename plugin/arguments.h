/* The plugin's arguments.  lib/arguments has the table of them. */
#ifndef PGOLENS_PLUGIN_ARGUMENTS_H
#define PGOLENS_PLUGIN_ARGUMENTS_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

extern "C" {
#include "lib/arguments/arguments.h"
}

namespace pgolens
{

using settings = pgolens_settings;

/* This process's own arguments.  Passes that also run in lto1 ask plan_of instead. */
const settings &arguments();

/* Reports each bad argument as an error, and prints the list for `help`. */
void read_arguments(const plugin_name_args &plugin);

/* In lto1: applies the link line's arguments on top of those that a unit was compiled with. */
void apply_link_arguments(settings &carried);

/* Leaves the arguments that change no code out of the options that -g and -flto record. */
void unrecord_incidental_arguments();

} // namespace pgolens

#endif
