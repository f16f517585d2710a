#include "plugin/gcc/profile_pass.h"

#include "plugin/gcc/differences.h"

namespace pgolens
{
namespace
{

std::vector<profile_observer *> observers;

struct cfg_hooks stock_hooks;
const char *(*stock_strip_name_encoding)(const char *);

bool watching, any_began, any_shown;
function *awaited; /* has begun, but not yet shown its tree or its counts */
function *being_read;

void tell(void (profile_observer::*moment)())
{
    for (profile_observer *observer : observers)
        (observer->*moment)();
}

void tell_once(void (profile_observer::*moment)())
{
    awaited = nullptr;
    any_shown = true;
    tell(moment);
}

int on_flow_call_edges_add(sbitmap blocks)
{
    int split = stock_hooks.flow_call_edges_add(blocks);
    awaited = cfun;
    any_began = true;
    tell(&profile_observer::function_begins);
    if (flag_branch_probabilities)
        tell(&profile_observer::reading_begins);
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
    /* The pass removes the fake edges straight after reading. */
    if (cfun && cfun == being_read && EDGE_SUCC(ENTRY_BLOCK_PTR_FOR_FN(cfun), 0)->aux) {
        being_read = nullptr;
        tell(&profile_observer::reading_ends);
    }
    stock_hooks.execute_on_shrinking_pred(removed);
}

const char *on_strip_name_encoding(const char *name)
{
    look_for_spanning_tree();
    return stock_strip_name_encoding(name);
}

/* Whether the pass has given some function counters, or counts above zero. */
bool pass_did_its_work()
{
    if (!flag_branch_probabilities) {
        varpool_node *variable = nullptr;
        FOR_EACH_VARIABLE(variable)
        if (DECL_NAME(variable->decl) &&
            strncmp(IDENTIFIER_POINTER(DECL_NAME(variable->decl)), "__gcov0", 7) == 0)
            return true;
        return false;
    }
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node) {
        function *body = DECL_STRUCT_FUNCTION(node->decl);
        if (!node->thunk && body->cfg && profile_status_for_fn(body) == PROFILE_READ &&
            ENTRY_BLOCK_PTR_FOR_FN(body)->count.ipa().nonzero_p())
            return true;
    }
    return false;
}

void require_hooks()
{
    if (any_shown || !pass_did_its_work())
        return;
    report_silent_hook(!any_began                  ? "flow_call_edges_add"
                       : flag_branch_probabilities ? "block_ends_with_condjump_p"
                                                   : "execute_on_shrinking_pred");
}

} // namespace

/* There must be a fake edge to remove.  This one has no part in the checksum, and is never on the
   spanning tree, where the entry and the exit start as one, so the pass ignores it. */
void await_reading_end()
{
    being_read = cfun;
    basic_block exit = EXIT_BLOCK_PTR_FOR_FN(cfun);
    for (edge in : exit->preds)
        if (in->flags & EDGE_FAKE)
            return;
    make_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun), exit, EDGE_FAKE)->probability =
        profile_probability::never();
}

void show_counts()
{
    tell_once(&profile_observer::counts_solved);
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
    if (seen_error())
        return;
    require_hooks();
    tell(&profile_observer::unit_ends);
}

void observe_profile_pass(profile_observer *observer)
{
    observers.push_back(observer);
}

} // namespace pgolens
