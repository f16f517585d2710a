/* The plan as an object carries it to lto1.  docs/formats.md has the layout. */
#ifndef PGOLENS_FEEDBACK_PLAN_FORMAT_H
#define PGOLENS_FEEDBACK_PLAN_FORMAT_H

#include "lib/feedback/plan.h"

void pgolens_plan_encode(const struct pgolens_plan *plan, struct pgolens_bytes *bytes);

/* On success the caller frees plan->asked.  Version 1 has no header, so it has its own reader. */
bool pgolens_plan_decode(const void *bytes, size_t size, struct pgolens_plan *plan,
                         struct pgolens_error *error);
bool pgolens_plan_decode_version_1(const void *bytes, size_t size, struct pgolens_plan *plan,
                                   struct pgolens_error *error);

#endif
