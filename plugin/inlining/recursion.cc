#include "plugin/inlining/recursion.h"

#include "plugin/calls/outcomes.h"
#include "plugin/contexts/copies.h"
#include "plugin/gcc/attachment.h"
#include "plugin/gcc/ipa.h"
#include "plugin/gcc/tail_calls.h"
#include "plugin/hotness/threshold.h"
#include "plugin/hotness/trim.h"
#include "plugin/inlining/frames.h"

#include "ipa-utils.h"

namespace pgolens
{
namespace
{

constexpr const char *mark = "pgolens recursive", *tail_mark = "pgolens fragile tail";

/* Callers and callees, which the copies of a call have in common. */
std::set<std::pair<unsigned, unsigned>> held_back;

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

using cycle = std::set<cgraph_node *>;

/* Each set of functions that reach one another by direct calls. */
std::vector<cycle> find_direct_cycles()
{
    std::vector<cycle> found;
    std::vector<cgraph_node *> leaders(symtab->cgraph_count);
    leaders.resize(ipa_reduced_postorder(leaders.data(), true, nullptr));
    for (cgraph_node *leader : leaders) {
        vec<cgraph_node *> members = ipa_get_nodes_in_cycle(leader);
        bool is_cycle = members.length() > 1;
        for (cgraph_edge *call = leader->callees; call; call = call->next_callee)
            is_cycle = is_cycle || call->callee->ultimate_alias_target() == leader;
        if (is_cycle)
            found.emplace_back(members.begin(), members.end());
        members.release();
    }
    ipa_free_postorder_info();
    return found;
}

bool is_last_call(cgraph_edge *call)
{
    cgraph_node *callee = call->callee->ultimate_alias_target();
    return !call->callee->callers->next_caller &&
           callee->will_be_removed_from_program_if_no_direct_calls_p();
}

/* A call that stock GCC would not have, would have held to its size limits, or would find cold. */
bool is_ours(cgraph_edge *call)
{
    return is_context_copy(call->callee->decl) || was_promoted_beyond_stock(call) ||
           (count_of(call) > 0 && call->maybe_hot_p() && !is_hot_for_stock_gcc(count_of(call)) &&
            !is_last_call(call));
}

/* GCC raises its limit twice over for the most promising calls. */
bool is_within_size_limit(cgraph_edge *call, const ipa_fn_summary &callee)
{
    tree caller = call->caller->decl;
    double raised = opt_for_fn(caller, param_inline_heuristics_hint_percent) / 100.;
    return DECL_DISREGARD_INLINE_LIMITS(call->callee->decl) ||
           callee.min_size - ipa_call_summaries->get(call)->call_stmt_size <=
               opt_for_fn(caller, param_max_inline_insns_single) * raised * raised;
}

/* Apart from a call that is no smaller than its callee's body. */
bool may_be_inlined(cgraph_edge *call)
{
    cgraph_node *callee = call->callee->function_symbol();
    const ipa_fn_summary *summary = ipa_fn_summaries->get(callee);
    return call->inline_failed && summary && summary->inlinable && callee->definition &&
           ((call->maybe_hot_p() && is_within_size_limit(call, *summary)) || is_last_call(call) ||
            is_context_copy(callee->decl));
}

bool is_copy_to_inline(cgraph_edge *call)
{
    return is_context_copy(call->callee->decl) && may_be_inlined(call);
}

/* These functions, and those that GCC may inline into them. */
std::set<cgraph_node *> find_frame_sharers(std::vector<cgraph_node *> pending)
{
    std::set<cgraph_node *> found;
    while (!pending.empty()) {
        cgraph_node *node = pending.back();
        pending.pop_back();
        if (found.insert(node).second)
            for (cgraph_edge *call = node->callees; call; call = call->next_callee)
                if (may_be_inlined(call))
                    pending.push_back(call->callee->function_symbol());
    }
    return found;
}

bool must_be_inlined(cgraph_edge *call)
{
    return lookup_attribute("always_inline",
                            DECL_ATTRIBUTES(call->callee->function_symbol()->decl));
}

/* Keeps the calls that pass IS_UNWANTED from being inlined into any of ROOTS. */
void refuse_within(const std::vector<cgraph_node *> &roots,
                   const std::function<bool(cgraph_edge *)> &is_unwanted)
{
    std::vector<cgraph_edge *> refused;
    for (cgraph_node *sharer : find_frame_sharers(roots))
        for (cgraph_edge *call = sharer->callees; call; call = call->next_callee)
            if (call->inline_failed &&
                cgraph_inline_failed_type(call->inline_failed) != CIF_FINAL_ERROR &&
                !must_be_inlined(call) && is_unwanted(call))
                refused.push_back(call);
    for (cgraph_edge *call : refused) {
        call->inline_failed = CIF_UNSPECIFIED;
        held_back.emplace(DECL_UID(call->caller->decl), DECL_UID(call->callee->decl));
    }
}

bool fits_frame(cgraph_edge *call, const call_test &will_follow, uint64_t frame)
{
    pgolens_frame_need need = need_of(call, will_follow);
    return pgolens_fits_frame(&need, bytes_in_use_at(call), frame);
}

bool brings_frame_of_ours(cgraph_edge *call)
{
    return is_ours(call) && !fits_frame(call, may_be_inlined, 0);
}

/* Stock GCC inlines a small cycle into itself.  Several levels then share one frame, and the counts
   are spread over the copies, so that it inlines less into each.  Trimming makes it stop sooner, and
   so do our guards, which are larger than its own. */
bool is_unrolled_less(const cycle &members, bool is_trimmed)
{
    int size = 0;
    bool is_hot = false, differs = is_trimmed;
    for (cgraph_node *node : members) {
        const ipa_size_summary *summary = ipa_size_summaries->get(node);
        size += summary ? summary->size : 0;
        differs = differs || has_promoted_calls(node->decl);
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
            is_hot = is_hot || (members.count(call->callee->ultimate_alias_target()) &&
                                is_hot_for_stock_gcc(count_of(call)) && plan_of(node->decl));
    }
    return is_hot && differs && size <= param_max_inline_insns_recursive_auto;
}

/* Left as a call, one that gets a local's address would cost its caller the tail calls. */
void keep_frame_least(const cycle &members)
{
    refuse_within({members.begin(), members.end()}, [&](cgraph_edge *call) {
        if (members.count(call->callee->ultimate_alias_target()) ||
            has_mark(call->caller->decl, tail_mark))
            return false;
        pgolens_frame_need need = need_of(call, is_copy_to_inline);
        return pgolens_is_large_for_unrolled_frame(&need);
    });
}

std::set<tree> find_members(const std::vector<cycle> &direct_cycles)
{
    std::set<tree> found;
    for (const cycle &members : direct_cycles)
        for (cgraph_node *node : members)
            found.insert(node->decl);
    add_cycles_through_unseen_code(found);
    return found;
}

} // namespace

std::set<tree> find_recursive_functions()
{
    return find_members(find_direct_cycles());
}

unsigned protect_recursive_frames()
{
    bool any_plan = false;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        any_plan = any_plan || plan_of(node->decl);
    if (!any_plan || !ipa_fn_summaries)
        return 0;
    std::vector<cycle> cycles = find_direct_cycles();
    for (tree function : find_members(cycles))
        add_mark(function, mark);
    std::vector<cgraph_node *> recursive;
    FOR_EACH_DEFINED_FUNCTION (node)
        if (may_be_recursive(node->decl))
            recursive.push_back(node);
    refuse_within(recursive, brings_frame_of_ours);
    uint64_t trim_count = common_trim_count();
    bool is_trimmed = trim_count > 0 && is_hot_for_stock_gcc(trim_count - 1);
    for (const cycle &members : cycles)
        if (is_unrolled_less(members, is_trimmed))
            keep_frame_least(members);
    return 0;
}

bool may_be_recursive(tree function)
{
    return has_mark(function, mark);
}

bool was_held_back(cgraph_edge *call)
{
    return call->inline_failed == CIF_UNSPECIFIED &&
           held_back.count({DECL_UID(call->caller->decl), DECL_UID(call->callee->decl)});
}

bool may_add_to_frame(cgraph_edge *call)
{
    return !fits_frame(call, is_copy_to_inline, 0);
}

bool has_room_for(cgraph_edge *call, uint64_t frame_before)
{
    return !may_be_recursive(root_of(call)->decl) ||
           fits_frame(call, is_copy_to_inline, frame_before);
}

void note_fragile_tail_calls()
{
    if (flag_optimize_sibling_calls && has_local_in_memory() && may_end_in_call())
        add_mark(current_function_decl, tail_mark);
}

bool may_keep_tail_call(cgraph_edge *call)
{
    return call->inline_failed == CIF_UNLIKELY_CALL && is_hot_for_stock_gcc(count_of(call)) &&
           call->maybe_hot_p() && has_mark(call->caller->decl, tail_mark) &&
           may_be_recursive(call->caller->decl);
}

} // namespace pgolens
