/* Short forms of C++ names, in which the function's own name survives and no two look alike. */
#ifndef PGOLENS_EXPLAIN_SHORT_NAMES_H
#define PGOLENS_EXPLAIN_SHORT_NAMES_H

#include <stdbool.h>
#include <stddef.h>

struct pgolens_name {
    const char *full;  /* demangled, with its parameters */
    const char *shown; /* given without the parameters, and replaced by the short form */
};

/* A name longer than WIDTH loses its template arguments, innermost first, then its outer scopes.
   Where that makes different names alike, each gets the words that tell it from the others, as in
   "vector<...>::at [long]".  New strings lie in POOL.  False if memory ran out. */
bool pgolens_shorten_names(void **pool, struct pgolens_name *names, size_t count, size_t width);

#endif
