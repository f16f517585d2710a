/* Moves GCC's own hot threshold to where the plan wants it. */
#ifndef PGOLENS_PLUGIN_HOTNESS_THRESHOLD_H
#define PGOLENS_PLUGIN_HOTNESS_THRESHOLD_H

#include "plugin/feedback/plan.h"

namespace pgolens
{

pgolens_gcc_threshold gcc_threshold();

void move_hot_threshold(const plan &wanted);

/* By the threshold as it was before that. */
bool is_hot_for_stock_gcc(uint64_t count);

/* As each pass begins: gives it the threshold of cfun's plan, raised if the pass is trimmed. */
void set_threshold_for_pass();
void end_threshold_for_pass();

/* For lto1, which has just set a threshold of its own. */
unsigned restore_hot_threshold();

} // namespace pgolens

#endif
