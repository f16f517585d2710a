/* Puts functions into GCC's pipeline, as passes or hooks. */
#ifndef PGOLENS_PLUGIN_GCC_PASSES_H
#define PGOLENS_PLUGIN_GCC_PASSES_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

class profile_observer;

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

struct stage {
    std::function<void()> install;
    bool newest_runs_first; /* as GCC has it for events, and for passes after one neighbour */
};

/* GCC's dumps call these pgolens-NAME. */
stage gimple_pass(const char *name, position where, pass_body body);
stage rtl_pass(const char *name, position where, pass_body body);

/* A small IPA pass sees the bodies of one unit; the other kind the whole program, without them. */
stage small_ipa_pass(const char *name, position where, pass_body body);
stage ipa_pass(const char *name, position where, pass_body body);

stage on(plugin_event event, void (*handler)());
stage observer(profile_observer *(*make)());
stage at_once(void (*action)());

/* Stages with the same neighbour or event will run in the order of STAGES. */
void install(const std::vector<stage> &stages);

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
