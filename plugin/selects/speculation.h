/* How the arms of a hammock can both run, with no effect from the one that is not taken. */
#ifndef PGOLENS_PLUGIN_SELECTS_SPECULATION_H
#define PGOLENS_PLUGIN_SELECTS_SPECULATION_H

#include "plugin/selects/obstacles.h"

namespace pgolens
{

enum class treatment {
    plain,      /* it cannot trap, write or be observed */
    masked,     /* when its arm is not taken, it gets operands that are harmless */
    redirected, /* when its arm is not taken, it loads a constant zero or stores to a spare slot */
    paired,     /* it and its partner in the other arm become one access, to either address */
    shared      /* likewise, and both have the same address */
};

struct step {
    gimple *statement, *origin; /* they differ for a stand-in */
    int side;
    treatment how = treatment::plain;
    gimple *partner = nullptr, *partner_origin = nullptr;
    tree harmless[2] = {}; /* for each operand of a masked statement that needs one */
};

struct speculation {
    const char *obstacle; /* why the hammock must stay a branch, or null */
    std::vector<step> steps;
};

/* The statements of an arm, or as many as show that it is too long. */
std::vector<gimple *> statements_of(const arm &side);

/* These change nothing.  The second hoists the given statements in place of the arms' own. */
speculation speculate(const hammock &site, unset_values &unset);
speculation speculate(const hammock &site, const std::vector<gimple *> (&arms)[2],
                      unset_values &unset);

} // namespace pgolens

#endif
