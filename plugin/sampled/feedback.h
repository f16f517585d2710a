/* The optimising build under -fauto-profile: the passes around GCC's `afdo`. */
#ifndef PGOLENS_PLUGIN_SAMPLED_FEEDBACK_H
#define PGOLENS_PLUGIN_SAMPLED_FEEDBACK_H

namespace pgolens
{

unsigned prepare_for_samples();
unsigned use_samples();

} // namespace pgolens

#endif
