/* The training build: describes each function in a unit map, and probes its sites. */
#ifndef PGOLENS_PLUGIN_TRAINING_TRAINING_H
#define PGOLENS_PLUGIN_TRAINING_TRAINING_H

namespace pgolens
{

void observe_training();

} // namespace pgolens

#endif
