#include "plugin/contexts/link.h"

#include "plugin/gcc/attachment.h"
#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

namespace pgolens
{
namespace
{

constexpr const char *attachment_name = "pgolens contexts 1";

/* The link sees no statements, so a call is known by its place among those to the same callee. */
struct request {
    uint64_t id, callee;
    uint32_t ordinal, total;
};

uint64_t hash_of_name(tree decl)
{
    const char *name = symbol_name(decl);
    return pgolens_hash(0, name, strlen(name));
}

tree name_of_copy(cgraph_node *original, uint64_t id)
{
    return get_identifier(
        formatted("%s.context.%016" PRIx64, symbol_name(original->decl), id).c_str());
}

cgraph_node *copy_for(cgraph_edge *call, uint64_t id)
{
    availability available{};
    cgraph_node *callee = call->callee->ultimate_alias_target(&available, call->caller);
    cgraph_node *copy = cgraph_node::get_for_asmname(name_of_copy(callee, id));
    return available > AVAIL_INTERPOSABLE && copy && copy->definition &&
                   copy->lto_file_data == callee->lto_file_data
               ? copy
               : nullptr;
}

void grant_requests(cgraph_node *caller, const std::vector<request> &requests)
{
    std::unordered_map<uint64_t, std::vector<cgraph_edge *>> calls_to;
    for (cgraph_edge *call = caller->callees; call; call = call->next_callee)
        if (!call->speculative)
            calls_to[hash_of_name(call->callee->decl)].push_back(call);
    for (auto &[callee, calls] : calls_to)
        std::sort(calls.begin(), calls.end(),
                  [](cgraph_edge *a, cgraph_edge *b) { return a->lto_stmt_uid < b->lto_stmt_uid; });
    for (const request &each : requests) {
        const std::vector<cgraph_edge *> &calls = calls_to[each.callee];
        /* Both halves of a function that GCC has split carry its requests. */
        if (calls.size() != each.total || each.ordinal >= each.total)
            continue;
        cgraph_edge *call = calls[each.ordinal];
        if (cgraph_node *copy = copy_for(call, each.id)) {
            call->redirect_callee(copy);
        } else if (plan_of(caller->decl)) {
            profile_count count = call->count.ipa();
            record_decision(PGOLENS_KIND_CONTEXT, caller->decl, DECL_SOURCE_LOCATION(caller->decl),
                            count.initialized_p() ? count.to_gcov_type() : 0)
                .reason = formatted("%s: its unit made no copy, or was built without -flto",
                                    symbol_name(call->callee->decl));
        }
    }
}

} // namespace

unsigned link_copies()
{
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        std::vector<request> requests = attached<request>(node->decl, attachment_name);
        if (!requests.empty())
            grant_requests(node, requests);
    }
    return 0;
}

void offer_copy(cgraph_node *copy, cgraph_node *original, uint64_t id)
{
    symtab->change_decl_assembler_name(copy->decl, name_of_copy(original, id));
    TREE_PUBLIC(copy->decl) = 1;
    DECL_VISIBILITY(copy->decl) = VISIBILITY_HIDDEN;
    DECL_VISIBILITY_SPECIFIED(copy->decl) = 1;
    copy->externally_visible = true;
    copy->local = copy->unique_name = false;
    copy->resolution = LDPR_UNKNOWN;
}

void request_copies(const std::vector<std::pair<gcall *, uint64_t>> &calls)
{
    std::unordered_map<tree, uint32_t> totals;
    std::unordered_map<gimple *, uint32_t> ordinals;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_gimple_call(gsi_stmt(at)))
                ordinals[gsi_stmt(at)] = totals[gimple_call_fndecl(gsi_stmt(at))]++;
    std::vector<request> requests;
    for (const auto &[call, id] : calls) {
        tree callee = gimple_call_fndecl(call);
        requests.push_back({id, hash_of_name(callee), ordinals[call], totals[callee]});
    }
    attach(current_function_decl, attachment_name, requests);
}

} // namespace pgolens
