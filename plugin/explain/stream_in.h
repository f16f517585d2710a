/* Writes each function's guessed and measured frequencies into the dump. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_STREAM_IN_H
#define PGOLENS_PLUGIN_EXPLAIN_STREAM_IN_H

#include "plugin/explain/dump.h"
#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

/* cfun's guesses, taken before measured counts replace them. */
using guessed_edges = std::unordered_map<edge, profile_probability>;
guessed_edges guessed_probabilities();

/* Puts ROW's blocks in GCC's order, and adds cfun's loops and the votes on its edges. */
void finish_rows(dumped_function &rows);

/* Why GCC gave no counts to NODE. */
pgolens_profile_state state_without_counts(cgraph_node *node);

profile_observer *stream_in_observer();

} // namespace pgolens

#endif
