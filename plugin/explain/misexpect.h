/* Warnings where the profile contradicts __builtin_expect, [[likely]] or [[unlikely]]. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_MISEXPECT_H
#define PGOLENS_PLUGIN_EXPLAIN_MISEXPECT_H

#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

profile_observer *misexpect_observer();

} // namespace pgolens

#endif
