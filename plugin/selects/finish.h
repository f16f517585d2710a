/* Sees each decision about a hammock through to the final instructions. */
#ifndef PGOLENS_PLUGIN_SELECTS_FINISH_H
#define PGOLENS_PLUGIN_SELECTS_FINISH_H

#include "plugin/explain/decisions.h"

namespace pgolens
{

/* RECORD is about a select, or a pinned branch, of cfun; its statements have RECORD's location. */
void follow_up(decision &record);

/* Just before expansion. */
unsigned prepare_selects();

/* Marks the decisions that GCC has reversed. */
unsigned check_final_code();

} // namespace pgolens

#endif
