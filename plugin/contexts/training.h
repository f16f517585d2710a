/* The training build with `contexts`: counts each arc once more, in the context of the call. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_TRAINING_H
#define PGOLENS_PLUGIN_CONTEXTS_TRAINING_H

#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

profile_observer *context_training_observer();

} // namespace pgolens

#endif
