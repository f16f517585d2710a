/* Chooses between a branch and a select for each hammock. */
#ifndef PGOLENS_PLUGIN_SELECTS_SELECT_PASS_H
#define PGOLENS_PLUGIN_SELECTS_SELECT_PASS_H

namespace pgolens
{

unsigned decide_selects_early();
unsigned decide_selects_late();

} // namespace pgolens

#endif
