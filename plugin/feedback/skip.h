/* The functions that skip= leaves to GCC.  They have no plan.  The mark is an attribute, so that it
   reaches their clones, the places where GCC inlines them, and lto1. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_SKIP_H
#define PGOLENS_PLUGIN_FEEDBACK_SKIP_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

constexpr const char *skipped_reason = "skip= names it";

/* Call before any inlining. */
unsigned mark_skipped_functions();

bool is_skipped(tree function);

/* Whether this unit, or this link, has any. */
bool skips_any();

/* Whether STATEMENT, of cfun, was written in one. */
bool is_from_skipped_function(gimple *statement);

/* A pass, which gives cfun a record if it is skipped. */
unsigned record_skipping();

} // namespace pgolens

#endif
