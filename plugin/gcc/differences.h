/* Stops the compile where this GCC lacks something that the plugin relies on.  Going on would give
   a crash, or a build that silently has none of our decisions. */
#ifndef PGOLENS_PLUGIN_GCC_DIFFERENCES_H
#define PGOLENS_PLUGIN_GCC_DIFFERENCES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Our references to GCC's symbols are weak, so a missing one is null.  This names any such on
   stderr, and itself uses none of them. */
bool has_all_imports(const char *release);

void require_pass(const char *name);

/* HOOK is one that GCC's pass `profile` should have called. */
[[noreturn]] void report_silent_hook(const char *hook);

} // namespace pgolens

#endif
