/* Finds the context of each call.  A context is the last few calls, so there is one for each such
   path through the program, however often it recurs and whichever thread takes it.

   Before each call, a function stores the address of that call's slot, which is part of its own
   context, in a variable of the thread.  The callee takes it from there, and gets its context from
   the slot.  There is no stack to unwind, so exceptions and longjmp need no care. */
#ifndef PGOLENS_PLUGIN_RUNTIME_CONTEXTS_H
#define PGOLENS_PLUGIN_RUNTIME_CONTEXTS_H

#include "plugin/runtime/code.h"

extern "C" {
#include "lib/contexts/table.h"
}

namespace pgolens::runtime
{

/* Whether the target has the thread-local storage and the atomic swap that this takes. */
bool can_count_contexts();

/* Has the unit's TABLE ride in TABLE_COUNTERS, and gives the module room for contexts. */
void add_contexts(tree table, tree table_counters);

/* Where things lie in a context of FUNCTION, in bytes.  The slot after the last is its end. */
size_t counter_offset(size_t counter);
size_t slot_offset(const pgolens_context_entry &function, size_t call);

/* The address of a new description of cfun, whose first top-N counter is SITES. */
tree describe_function(const pgolens_context_entry &function, tree sites);

/* Takes a description, and gives the context.  It never fails, locks or calls a library.  Until the
   module has started it gives a stand-in, and so needs no thread-local storage. */
tree enter_function();

/* Takes the slot of the call that follows.  It is a function so that nobody keeps the address of the
   thread's variable across a call: a fiber may come back on another thread. */
tree announce_function();

} // namespace pgolens::runtime

#endif
