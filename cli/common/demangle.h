#ifndef PGOLENS_CLI_COMMON_DEMANGLE_H
#define PGOLENS_CLI_COMMON_DEMANGLE_H

#include <stddef.h>

/* The name behind SYMBOL, with its parameters; SYMBOL itself if it is not mangled. */
const char *demangled(const char *symbol);

/* The same without the parameters, for a table. */
const char *demangled_briefly(const char *symbol);

/* Replaces each of the COUNT SYMBOLS by a name of about WIDTH: see lib/explain/short_names.h. */
void shorten_symbols(const char **symbols, size_t count, size_t width);

#endif
