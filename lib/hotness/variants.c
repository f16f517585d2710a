#include "lib/hotness/variants.h"

#include <stddef.h>

const char *pgolens_variant_reason(const struct pgolens_untrained *function)
{
    if (function->declared_cold)
        return NULL;
    if (function->is_version)
        return "it never ran, but is one of a function's versions for several CPUs";
    if (function->serves_variant)
        return "it never ran, but a variant for another CPU uses it";
    if (function->has_own_target && !function->is_helper)
        return "it never ran, but is compiled for another CPU than the rest";
    if (function->has_twin)
        return "it never ran, but is the alternative to a variant for another CPU";
    return NULL;
}
