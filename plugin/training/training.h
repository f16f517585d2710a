/* The training build: describes each function in a unit map, and probes its sites. */
#ifndef PGOLENS_PLUGIN_TRAINING_TRAINING_H
#define PGOLENS_PLUGIN_TRAINING_TRAINING_H

#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

profile_observer *training_observer();

} // namespace pgolens

#endif
