/* What must not run when its arm is not taken.  Each test gives the reason, or null.

   Together they keep three rules.  No variable's escape, lifetime or addressability changes.  An arm
   that is not taken computes on nothing unknown.  A tail call stays one. */
#ifndef PGOLENS_PLUGIN_SELECTS_OBSTACLES_H
#define PGOLENS_PLUGIN_SELECTS_OBSTACLES_H

#include "plugin/gcc/partly_set.h"
#include "plugin/selects/hammock.h"

namespace pgolens
{

/* What a load or a store accesses; null for any other statement. */
tree memory_of(gimple *statement);

bool is_integer_division(gimple *statement);
bool could_trap_or_raise(gimple *statement);

/* Whether an operand of STATEMENT is the address of a local variable. */
bool takes_local_address(gimple *statement);

/* The first operand of STATEMENT, or part of one, that passes TEST; or null. */
tree find_operand(gimple *statement, const std::function<bool(tree)> &test);

const char *obstacle_in(gimple *statement);

/* To giving ACCESS another address when its arm is not taken. */
const char *obstacle_to_redirecting(gimple *access);

/* In the condition, the PHIs and the surroundings. */
const char *obstacle_around(const hammock &site, unset_values &unset);

/* To a stack slot for the stores of an arm that is not taken. */
const char *obstacle_to_spare_slot();

} // namespace pgolens

#endif
