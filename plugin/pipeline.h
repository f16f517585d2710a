/* Where each part of the plugin runs within GCC. */
#ifndef PGOLENS_PLUGIN_PIPELINE_H
#define PGOLENS_PLUGIN_PIPELINE_H

namespace pgolens
{

/* Adds the passes and hooks that this kind of build needs. */
void set_pipeline_up();

} // namespace pgolens

#endif
