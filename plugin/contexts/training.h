/* The training build with `contexts`: counts each arc once more, in the context of the call. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_TRAINING_H
#define PGOLENS_PLUGIN_CONTEXTS_TRAINING_H

namespace pgolens
{

void observe_context_training();

} // namespace pgolens

#endif
