#include "plugin/inlining/recursion.h"

#include "plugin/calls/outcomes.h"
#include "plugin/contexts/copies.h"
#include "plugin/gcc/attachment.h"
#include "plugin/gcc/ipa.h"

#include "ipa-utils.h"

extern "C" {
#include "lib/inlining/lift.h"
}

namespace pgolens
{
namespace
{

constexpr const char *mark = "pgolens recursive";

/* How many calls of ours deep a frame is looked for; beyond that one is assumed. */
constexpr int most_nested_calls = 4;

bool is_in_cxx_library(tree function)
{
    const char *symbol = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(function));
    for (const char *prefix : {"_ZSt", "_ZNS", "_ZNKS", "__cxa_"})
        if (strncmp(symbol, prefix, strlen(prefix)) == 0)
            return true;
    return DECL_IS_REPLACEABLE_OPERATOR(function);
}

bool may_call_back(cgraph_node *callee)
{
    tree decl = callee->decl;
    if (callee->get_availability() > AVAIL_INTERPOSABLE)
        return false;
    return !(flags_from_decl_or_type(decl) & (ECF_LEAF | ECF_NORETURN)) &&
           !fndecl_built_in_p(decl) && !is_in_cxx_library(decl);
}

bool calls_unseen_code(cgraph_node *node)
{
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        if (may_call_back(call->callee))
            return true;
    return node->indirect_calls;
}

bool is_open_to_unseen_code(cgraph_node *node)
{
    bool is_entry = DECL_NAME(node->decl) && MAIN_NAME_P(DECL_NAME(node->decl));
    return node->address_taken || node->force_output || node->used_from_other_partition ||
           (node->externally_visible && !is_entry);
}

using links = std::unordered_map<cgraph_node *, std::vector<cgraph_node *>>;

/* The null node stands for all unseen code. */
std::set<cgraph_node *> reached_from_unseen_code(links &onward)
{
    std::set<cgraph_node *> reached;
    for (std::vector<cgraph_node *> pending = onward[nullptr]; !pending.empty();) {
        cgraph_node *node = pending.back();
        pending.pop_back();
        if (node && reached.insert(node).second)
            pending.insert(pending.end(), onward[node].begin(), onward[node].end());
    }
    return reached;
}

void add_cycles_through_unseen_code(std::set<tree> &found)
{
    links callees, callers;
    auto link = [&](cgraph_node *from, cgraph_node *to) {
        callees[from].push_back(to);
        callers[to].push_back(from);
    };
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        if (is_open_to_unseen_code(node))
            link(nullptr, node);
        if (calls_unseen_code(node))
            link(node, nullptr);
        if (node->alias && node->analyzed)
            link(node, node->ultimate_alias_target());
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
            link(node, call->callee);
    }
    std::set<cgraph_node *> calling_out = reached_from_unseen_code(callers);
    for (cgraph_node *called : reached_from_unseen_code(callees))
        if (calling_out.count(called))
            found.insert(called->decl);
}

void add_direct_cycles(std::set<tree> &found)
{
    std::vector<cgraph_node *> leaders(symtab->cgraph_count);
    leaders.resize(ipa_reduced_postorder(leaders.data(), true, nullptr));
    for (cgraph_node *leader : leaders) {
        vec<cgraph_node *> cycle = ipa_get_nodes_in_cycle(leader);
        for (cgraph_node *node : cycle)
            for (cgraph_edge *call = node->callees; call; call = call->next_callee)
                if (cycle.length() > 1 || call->callee->ultimate_alias_target() == node)
                    found.insert(node->decl);
        cycle.release();
    }
    ipa_free_postorder_info();
}

/* A call that GCC would not have, or would have held to its size limits. */
bool is_ours(cgraph_edge *call)
{
    return is_context_copy(call->callee->decl) || was_promoted(call);
}

bool has_frame(cgraph_node *callee, int depth)
{
    const ipa_fn_summary *summary = ipa_fn_summaries->get(callee);
    if (!summary || !callee->definition)
        return false;
    if (depth == most_nested_calls || pgolens_may_need_frame(summary->estimated_stack_size,
                                                             ipa_size_summaries->get(callee)->size))
        return true;
    for (cgraph_edge *call = callee->callees; call; call = call->next_callee)
        if (call->inline_failed && is_context_copy(call->callee->decl) &&
            has_frame(call->callee, depth + 1))
            return true;
    return false;
}

} // namespace

std::set<tree> find_recursive_functions()
{
    std::set<tree> found;
    add_direct_cycles(found);
    add_cycles_through_unseen_code(found);
    return found;
}

unsigned protect_recursive_frames()
{
    bool any_plan = false;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        any_plan = any_plan || plan_of(node->decl);
    if (!any_plan || !ipa_fn_summaries)
        return 0;
    std::set<tree> recursive = find_recursive_functions();
    FOR_EACH_DEFINED_FUNCTION (node) {
        if (!recursive.count(node->decl))
            continue;
        add_mark(node->decl, mark);
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
            if (call->inline_failed && is_ours(call) && may_add_to_frame(call))
                call->inline_failed = CIF_UNSPECIFIED;
    }
    return 0;
}

bool may_be_recursive(tree function)
{
    return has_mark(function, mark);
}

bool may_add_to_frame(cgraph_edge *call)
{
    return has_frame(call->callee->function_symbol(), 0);
}

} // namespace pgolens
