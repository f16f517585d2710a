/* The runtime's functions and variables, as GCC and the linker see them.

   Nothing that a unit refers to lies in another unit: all is static, or a weak definition that the
   unit has too.  So LTO, archives, `ld -r` and objcopy have nothing to get wrong. */
#ifndef PGOLENS_PLUGIN_RUNTIME_SYMBOLS_H
#define PGOLENS_PLUGIN_RUNTIME_SYMBOLS_H

#include "plugin/runtime/code.h"

namespace pgolens::runtime
{

/* Objects of two releases may share a program.  Raise this with any change to a structure that
   units share, and they keep apart. */
constexpr unsigned layout_version = 2;

/* The order of start-up.  libgcov's constructors have priority 100, and the program's own usually
   none.  Its destructors come just after ours. */
enum priority { units_join = 101, simulator_offered, contexts_offered, module_starts };

/* NAME is without our prefix.  Null if the unit has no such symbol yet. */
tree find_symbol(const std::string &name);

tree function_type(tree result, const std::vector<tree> &parameter_types);

/* A static function, for `define`.  It is exempt from every kind of instrumentation. */
tree new_function(const std::string &name, tree type);

/* The static function NAME, which is defined the first time that it is asked for. */
tree function_named(const std::string &name, tree type,
                    const std::function<void(const parameters &)> &body);

void run_at_start(const std::string &name, priority order, const steps &body);
void run_at_exit(const std::string &name, const steps &body);

/* A static variable: constant if it has CONTENTS, else zero. */
tree new_variable(const std::string &name, tree type, tree contents = NULL_TREE);

/* A pointer for each thread, which the units of a module share. */
tree thread_variable(const std::string &name);

/* Gives the module one block of SIZE zero bytes, however many of its units ask.  OFFER gets its
   address at start-up: only thus may a unit learn it. */
void share_storage(const std::string &name, size_t size, priority order,
                   const std::function<void(value)> &offer);

/* A symbol of libgcov or the C library, whose address is null if the link lacks it. */
tree optional_import(const std::string &symbol, tree type);

/* While it lives, a new variable draws no -Wlarger-than. */
class any_size_allowed
{
    HOST_WIDE_INT users_limit = std::exchange(warn_larger_than_size, HOST_WIDE_INT_MAX);

  public:
    ~any_size_allowed() { warn_larger_than_size = users_limit; }
};

} // namespace pgolens::runtime

#endif
