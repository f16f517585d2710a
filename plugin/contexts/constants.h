/* Which statements of cfun would fold if its callers passed constants.  It only guides the choice
   of contexts: GCC does the folding, so a wrong guess costs size and nothing else. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_CONSTANTS_H
#define PGOLENS_PLUGIN_CONTEXTS_CONSTANTS_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/contexts/constants.h"
}

namespace pgolens
{

struct constant_uses {
    std::vector<pgolens_fold> folds;
    std::vector<pgolens_passed> passed; /* for each call */
};

/* While cfun's blocks have the profile's numbers. */
constant_uses find_constant_uses(const std::vector<gcall *> &calls);

} // namespace pgolens

#endif
