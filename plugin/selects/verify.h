/* Under -fchecking: reads the rules of obstacles.h off the code that we made. */
#ifndef PGOLENS_PLUGIN_SELECTS_VERIFY_H
#define PGOLENS_PLUGIN_SELECTS_VERIFY_H

#include "plugin/selects/speculation.h"

namespace pgolens
{

/* HOISTED now runs whichever arm is taken. */
void verify_hoisted(const std::vector<gimple *> &hoisted, const speculation &both_arms);

/* Checks, when it goes, that cfun has the variables that it had, each as addressable as it was. */
class variables_check
{
    std::vector<std::pair<unsigned, bool>> before;

  public:
    variables_check();
    ~variables_check();
    variables_check(const variables_check &) = delete;
    variables_check &operator=(const variables_check &) = delete;
};

} // namespace pgolens

#endif
