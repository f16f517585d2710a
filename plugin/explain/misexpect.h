/* Warnings where the profile contradicts __builtin_expect, [[likely]] or [[unlikely]]. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_MISEXPECT_H
#define PGOLENS_PLUGIN_EXPLAIN_MISEXPECT_H

namespace pgolens
{

/* Call it before observe_feedback, so that it sees each function as the programmer wrote it. */
void warn_of_wrong_hints();

} // namespace pgolens

#endif
