/* Puts the files of runtime/ into a training object, and refers to what they define.

   Each is compiled to assembly when the plugin is built, and emitted as a comdat group of weak,
   hidden symbols.  So every executable and shared object has one copy, with no flag at the link. */
#ifndef PGOLENS_PLUGIN_TRAINING_RUNTIME_H
#define PGOLENS_PLUGIN_TRAINING_RUNTIME_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* False where the unit has another ABI than the compiler's default, as with -m32. */
bool has_runtime();

/* Emits runtime/NAME.c, once. */
void emit_runtime(const std::string &name);

/* Declarations.  Nothing protects them from the garbage collector until the program uses them. */
tree library_function(const char *name, tree result, const std::vector<tree> &parameters);
tree runtime_function(const char *name, tree result, const std::vector<tree> &parameters);
tree runtime_thread_variable(const char *name, tree type);

/* Defines a variable of this unit: constant if it has a VALUE, else zero. */
tree new_static_variable(const char *name, tree type, tree value = NULL_TREE);

/* Has cfun call the runtime's function NAME before each call that writes the profile.  Tells
   whether there was one; the caller then updates SSA and the call graph. */
bool call_before_dumps(const char *name);

/* Adds a constructor that calls the runtime's function NAME. */
void call_at_startup(const char *name, int priority, std::vector<tree> values);

} // namespace pgolens

#endif
