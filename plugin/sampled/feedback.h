/* The optimising build under -fauto-profile: the passes around GCC's `afdo`. */
#ifndef PGOLENS_PLUGIN_SAMPLED_FEEDBACK_H
#define PGOLENS_PLUGIN_SAMPLED_FEEDBACK_H

namespace pgolens
{

/* False if the profile cannot be used, and nothing was added. */
bool add_sampled_passes();

} // namespace pgolens

#endif
