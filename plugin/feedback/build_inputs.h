/* Tells build tools what an object depends on, and keeps out of it where that came from. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_BUILD_INPUTS_H
#define PGOLENS_PLUGIN_FEEDBACK_BUILD_INPUTS_H

namespace pgolens
{

/* Under summary=, names the summary in the output of -E, which ccache hashes, and adds it and the
   unit's profile to the rule that -MD writes. */
void declare_inputs();

/* Leaves the arguments that change no code out of the options that -g and -flto record. */
void unrecord_incidental_arguments();

} // namespace pgolens

#endif
