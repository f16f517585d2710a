/* Computed gotos, the dispatch of a threaded interpreter. */
#ifndef PGOLENS_PLUGIN_DISPATCH_GOTOS_H
#define PGOLENS_PLUGIN_DISPATCH_GOTOS_H

namespace pgolens
{

/* GCC counts each such jump as a call of cfun, and gives its edges no count, so the prologue looks
   as hot as the handlers.  This mends both, straight after the counts are read. */
void count_computed_gotos();

} // namespace pgolens

#endif
