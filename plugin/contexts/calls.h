/* The calls that contexts are made of, numbered alike in both builds. */
#ifndef PGOLENS_PLUGIN_CONTEXTS_CALLS_H
#define PGOLENS_PLUGIN_CONTEXTS_CALLS_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/contexts/table.h"
}

namespace pgolens
{

struct numbered_calls {
    cgraph_node *node = nullptr;
    pgolens_context_entry entry{}; /* its identity, and how many calls there are */
    std::vector<gcall *> calls;    /* the indirect ones first */
};

/* Those of cfun, while its blocks have the profile's numbers. */
numbered_calls number_calls();

/* The function behind any aliases, if this unit defines it. */
cgraph_node *local_callee(gcall *call);

/* Whether a local copy of NODE would do just what a call to NODE does. */
bool can_be_copied(cgraph_node *node);

} // namespace pgolens

#endif
