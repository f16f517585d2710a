/* Under summary= or profile=, tells build tools what an object depends on. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_BUILD_INPUTS_H
#define PGOLENS_PLUGIN_FEEDBACK_BUILD_INPUTS_H

namespace pgolens
{

/* These two name that file in the output of -E, which ccache hashes. */
void prepare_line_markers();
void append_line_markers();

/* Adds it, and any .gcda that is read, to the rule that -MD writes. */
void add_prerequisites();

} // namespace pgolens

#endif
