/* How the arms of a hammock can both run, with no effect from the one that is not taken. */
#ifndef PGOLENS_PLUGIN_SELECTS_SPECULATION_H
#define PGOLENS_PLUGIN_SELECTS_SPECULATION_H

#include "plugin/selects/hammock.h"

namespace pgolens
{

enum class treatment {
    plain,      /* it cannot trap, write or be observed */
    masked,     /* when its arm is not taken, it gets operands that are harmless */
    redirected, /* when its arm is not taken, it loads or stores a spare stack slot */
    paired,     /* it and its partner in the other arm become one access, to either address */
    shared      /* likewise, and both have the same address */
};

struct step {
    gimple *statement;
    int side;
    treatment how;
    gimple *partner;
};

struct speculation {
    const char *obstacle; /* why the hammock must stay a branch, or null */
    std::vector<step> steps;
};

speculation speculate(const hammock &site);

/* The harmless value for operand NUMBER, from 1, of a masked STATEMENT; null if it needs none. */
tree harmless_operand(gimple *statement, unsigned number);

/* As bool has.  GCC takes such a value to be valid even where a select discards it. */
bool has_invalid_bit_patterns(tree type);

/* What a load or a store accesses; null for any other statement. */
tree memory_of(gimple *statement);

} // namespace pgolens

#endif
