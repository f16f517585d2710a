/* Puts a function into GCC's pipeline as a pass. */
#ifndef PGOLENS_PLUGIN_GCC_PASSES_H
#define PGOLENS_PLUGIN_GCC_PASSES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

struct position {
    pass_positioning_ops side;
    const char *neighbour; /* the name of GCC's pass, which must be of the same kind as ours */
};

inline position before(const char *pass)
{
    return {PASS_POS_INSERT_BEFORE, pass};
}

inline position after(const char *pass)
{
    return {PASS_POS_INSERT_AFTER, pass};
}

/* Works on cfun, or on the symbol table, and returns TODO flags. */
using pass_body = unsigned (*)();

void add_gimple_pass(const char *name, position where, pass_body body);
void add_rtl_pass(const char *name, position where, pass_body body);

/* A small IPA pass sees the bodies of one unit; a regular one the whole program, without them. */
void add_small_ipa_pass(const char *name, position where, pass_body body);
void add_regular_ipa_pass(const char *name, position where, pass_body body);

void on_event(plugin_event event, void (*handler)());

/* Sets cfun for as long as it lives. */
class inside_function
{
  public:
    explicit inside_function(cgraph_node *node) { push_cfun(DECL_STRUCT_FUNCTION(node->decl)); }
    ~inside_function() { pop_cfun(); }
    inside_function(const inside_function &) = delete;
    inside_function &operator=(const inside_function &) = delete;
};

} // namespace pgolens

#endif
