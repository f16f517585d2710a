/* What the target can do and what that costs, from GCC's own description of it. */
#ifndef PGOLENS_PLUGIN_SELECTS_MACHINE_H
#define PGOLENS_PLUGIN_SELECTS_MACHINE_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/selects/operation_cost.h"
}

namespace pgolens
{

bool has_conditional_moves();

/* Whether a value of TYPE can be chosen, bit for bit, with no branch. */
bool can_select(tree type);

/* Whether a select of TYPE needs integer registers, when it compares values of COMPARED. */
bool selects_through_integers(tree type, tree compared);

pgolens_machine describe_machine();

using operation_cost = pgolens_operation_cost;

operation_cost cost_of_statement(gimple *statement);
operation_cost cost_of_select(tree type, tree compared);

} // namespace pgolens

#endif
