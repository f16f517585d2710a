/* GCC's headers for its inliner, in the one order that compiles. */
#ifndef PGOLENS_PLUGIN_GCC_IPA_H
#define PGOLENS_PLUGIN_GCC_IPA_H

#include "plugin/gcc/headers.h"

#include "alloc-pool.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#if __has_include("ipa-cp.h")
#include "ipa-cp.h"
#endif
#include "ipa-prop.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"

namespace pgolens
{

inline uint64_t count_of(cgraph_edge *call)
{
    return call->count.ipa().initialized_p() ? call->count.ipa().to_gcov_type() : 0;
}

/* The function that CALL now lies in. */
inline cgraph_node *root_of(cgraph_edge *call)
{
    return call->caller->inlined_to ? call->caller->inlined_to : call->caller;
}

} // namespace pgolens

#endif
