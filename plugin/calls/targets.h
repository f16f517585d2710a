/* Finds the function behind an ident of an indirect call's histogram, and how to call it. */
#ifndef PGOLENS_PLUGIN_CALLS_TARGETS_H
#define PGOLENS_PLUGIN_CALLS_TARGETS_H

#include "plugin/feedback/plan.h"

extern "C" {
#include "lib/calls/guards.h"
}

namespace pgolens
{

struct call_target {
    uint32_t ident = 0;
    const char *name = "";
    uint32_t size = 0;
    pgolens_call_reach reach = PGOLENS_REACH_NONE;
    const char *obstacle = "";    /* why it is out of reach */
    bool gcc_may_reach = false;   /* though we cannot */
    cgraph_node *local = nullptr; /* null if it is called through an alias */
    pgolens_target mapped{};      /* what that alias is named from */
};

/* IS_DOMINANT: it has half of CALL's count or more, so that GCC itself would promote it. */
call_target find_target(const gcall *call, uint32_t ident, bool is_dominant, const plan &in_force);

/* A sampled profile names its targets, though it says nothing else of them. */
void name_unmapped_target(uint32_t ident, const char *name);

/* What CALL's guard compares with and calls.  TARGET must be within reach. */
cgraph_node *callee_for(const gcall *call, const call_target &target);

} // namespace pgolens

#endif
