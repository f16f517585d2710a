/* The targets of indirect calls, from a sampled profile. */
#ifndef PGOLENS_PLUGIN_SAMPLED_CALLS_H
#define PGOLENS_PLUGIN_SAMPLED_CALLS_H

namespace pgolens
{

/* Gives each indirect call of cfun a histogram of all its targets; GCC's has only the commonest. */
void list_sampled_targets();

} // namespace pgolens

#endif
