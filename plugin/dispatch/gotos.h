/* Computed gotos, the dispatch of a threaded interpreter. */
#ifndef PGOLENS_PLUGIN_DISPATCH_GOTOS_H
#define PGOLENS_PLUGIN_DISPATCH_GOTOS_H

namespace pgolens
{

/* GCC counts each such jump as a call of cfun, and gives its edges no count, so the prologue looks
   as hot as the handlers.  This mends both, straight after the counts are read. */
void count_computed_gotos();

/* Before GCC splits cfun into a hot and a cold section.  The difference of two labels, which a table of
   handlers may hold, can be assembled only if both lie in one. */
unsigned keep_labels_together();

/* Before and after GCC's pass `compgotos`, which copies the shared jump back into the handlers, but
   only if few instructions have joined it. */
unsigned raise_dispatch_limit();
unsigned restore_dispatch_limit();

} // namespace pgolens

#endif
