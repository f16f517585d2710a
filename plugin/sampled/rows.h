/* Writes each function's guessed and sampled frequencies into the dump.

   The pass `afdo` inlines and then overwrites the guesses within one call.  So the guesses are
   kept by branch, which inlining copies, and frequencies are worked out from them afterwards. */
#ifndef PGOLENS_PLUGIN_SAMPLED_ROWS_H
#define PGOLENS_PLUGIN_SAMPLED_ROWS_H

namespace pgolens
{

/* Both work on cfun: the first before that pass, the second after it. */
void keep_guesses();
void dump_sampled_rows(bool has_samples);

} // namespace pgolens

#endif
