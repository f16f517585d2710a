/* This compile's flags and source, as a unit map records them. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_THIS_COMPILE_H
#define PGOLENS_PLUGIN_FEEDBACK_THIS_COMPILE_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/profiles/map_details.h"
}

namespace pgolens
{

const char *flags_that_matter();

/* All but the functions.  It reads the source once more. */
pgolens_map_details this_compile();

} // namespace pgolens

#endif
