/* CPU variants that training did not run. */
#ifndef PGOLENS_PLUGIN_HOTNESS_VARIANTS_H
#define PGOLENS_PLUGIN_HOTNESS_VARIANTS_H

namespace pgolens
{

/* Gives each its guessed counts back, so that GCC does not compile it for size.  A small IPA pass
   for after `profile`. */
unsigned unprofile_variants();

} // namespace pgolens

#endif
