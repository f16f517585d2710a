#include "cli/common/demangle.h"

#define HAVE_DECL_BASENAME 1 /* or libiberty declares its own */
#include <libiberty/demangle.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/memory.h"
#include "lib/explain/short_names.h"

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

void shorten_symbols(const char **symbols, size_t count, size_t width)
{
    struct pgolens_name *names = keep_array(count, sizeof *names);
    for (size_t i = 0; i < count; i++) {
        /* A clone goes by the name of its original. */
        const char *full = demangled(symbols[i]), *clone = strstr(full, " [clone ");
        names[i].full = clone ? keep_format("%.*s", (int)(clone - full), full) : full;
        names[i].shown = demangled_briefly(symbols[i]);
    }
    must(pgolens_shorten_names(&kept_pool, names, count, width) ? names : NULL);
    for (size_t i = 0; i < count; i++)
        symbols[i] = names[i].shown;
}
