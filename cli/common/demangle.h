#ifndef PGOLENS_CLI_COMMON_DEMANGLE_H
#define PGOLENS_CLI_COMMON_DEMANGLE_H

/* The name behind SYMBOL, with its parameters; SYMBOL itself if it is not mangled. */
const char *demangled(const char *symbol);

/* The same without the parameters, for a table. */
const char *demangled_briefly(const char *symbol);

#endif
