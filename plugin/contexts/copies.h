/* The optimising build with `contexts`: gives each chosen context its own copy and counts. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_COPIES_H
#define PGOLENS_PLUGIN_CONTEXTS_COPIES_H

#include "plugin/feedback/feedback.h"

namespace pgolens
{

bool is_context_copy(tree function);

/* Runs the pre-inliner, if the unit has a summary and was asked to. */
void choose_contexts();

/* Takes note of cfun, while its blocks have the profile's numbers and its counts are solved. */
void note_for_contexts();

/* Returns the copies.  READINGS gains their sites, and is corrected for what is left behind. */
std::vector<cgraph_node *> copy_contexts(probe_readings &readings);

} // namespace pgolens

#endif
