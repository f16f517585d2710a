#include "cli/common/demangle.h"

#define HAVE_DECL_BASENAME 1 /* or libiberty declares its own */
#include <libiberty/demangle.h>
#include <stdlib.h>

#include "cli/common/memory.h"

static const char *demangle(const char *symbol, int style)
{
    /* GCC marks a name given with asm("...") by a star. */
    symbol += *symbol == '*';
    char *name = cplus_demangle_v3(symbol, style);
    const char *kept = name ? keep_format("%s", name) : symbol;
    free(name);
    return kept;
}

const char *demangled(const char *symbol)
{
    return demangle(symbol, DMGL_ANSI | DMGL_PARAMS);
}

const char *demangled_briefly(const char *symbol)
{
    return demangle(symbol, DMGL_ANSI);
}
