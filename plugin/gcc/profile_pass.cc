#include "plugin/gcc/profile_pass.h"

#include "plugin/gcc/passes.h"

namespace pgolens
{
namespace
{

std::vector<profile_observer *> observers;

struct cfg_hooks stock_hooks;
const char *(*stock_strip_name_encoding)(const char *);

bool watching;
function *awaited; /* has begun, but not yet shown its tree or its counts */

void tell(void (profile_observer::*moment)())
{
    for (profile_observer *observer : observers)
        (observer->*moment)();
}

void tell_once(void (profile_observer::*moment)())
{
    awaited = nullptr;
    tell(moment);
}

int on_flow_call_edges_add(sbitmap blocks)
{
    int split = stock_hooks.flow_call_edges_add(blocks);
    awaited = cfun;
    tell(&profile_observer::function_begins);
    return split;
}

bool on_block_ends_with_condjump_p(const_basic_block block)
{
    if (cfun == awaited && bb_gcov_counts.exists() && bb_gcov_count(ENTRY_BLOCK_PTR_FOR_FN(cfun)))
        tell_once(&profile_observer::counts_solved);
    return stock_hooks.block_ends_with_condjump_p(block);
}

/* Once the tree is chosen, the pass removes a fake edge or names a counter, whichever is first. */
void look_for_spanning_tree()
{
    if (cfun && cfun == awaited && !flag_branch_probabilities &&
        EDGE_SUCC(ENTRY_BLOCK_PTR_FOR_FN(cfun), 0)->aux)
        tell_once(&profile_observer::spanning_tree_chosen);
}

void on_shrinking_pred(edge removed)
{
    look_for_spanning_tree();
    stock_hooks.execute_on_shrinking_pred(removed);
}

const char *on_strip_name_encoding(const char *name)
{
    look_for_spanning_tree();
    return stock_strip_name_encoding(name);
}

unsigned start_watching()
{
    opt_pass *profile = current_pass->next;
    while (strcmp(profile->name, "profile") != 0)
        profile = profile->next;
    if (!profile->gate(nullptr))
        return 0;
    profile->todo_flags_finish |= TODO_do_not_ggc_collect;
    tell(&profile_observer::unit_begins);

    watching = true;
    stock_hooks = gimple_cfg_hooks;
    stock_strip_name_encoding = targetm.strip_name_encoding;
    gimple_cfg_hooks.flow_call_edges_add = on_flow_call_edges_add;
    gimple_cfg_hooks.block_ends_with_condjump_p = on_block_ends_with_condjump_p;
    gimple_cfg_hooks.execute_on_shrinking_pred = on_shrinking_pred;
    targetm.strip_name_encoding = on_strip_name_encoding;
    return 0;
}

/* The event comes between `profile` and its own sub-pass, which splits functions. */
void stop_watching()
{
    if (!watching)
        return;
    watching = false;
    gimple_cfg_hooks = stock_hooks;
    targetm.strip_name_encoding = stock_strip_name_encoding;
    if (!seen_error())
        tell(&profile_observer::unit_ends);
}

} // namespace

void observe_profile_pass(profile_observer *observer)
{
    if (observers.empty()) {
        add_small_ipa_pass("pgolens-watch", before("profile"), start_watching);
        on_event(PLUGIN_EARLY_GIMPLE_PASSES_START, stop_watching);
        /* Remarks need a pass to come from. */
        add_small_ipa_pass("pgolens-feedback", after("profile"), [] { return 0U; });
    }
    observers.push_back(observer);
}

} // namespace pgolens
