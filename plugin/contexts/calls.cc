#include "plugin/contexts/calls.h"

#include "plugin/feedback/skip.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

bool is_direct_call(gimple *statement)
{
    tree callee = is_gimple_call(statement) ? gimple_call_fndecl(statement) : NULL_TREE;
    return callee && !fndecl_built_in_p(callee);
}

/* Only code within its comdat group may refer to such a symbol, and a copy is not in the group. */
bool uses_comdat_local(cgraph_node *node)
{
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        if (call->callee->comdat_local_p())
            return true;
    ipa_ref *reference = nullptr;
    for (unsigned i = 0; node->iterate_reference(i, reference); i++)
        if (reference->referred->comdat_local_p())
            return true;
    return false;
}

} // namespace

numbered_calls number_calls()
{
    numbered_calls numbered;
    std::vector<gcall *> direct;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_indirect_call(gsi_stmt(at)))
                numbered.calls.push_back(as_a<gcall *>(gsi_stmt(at)));
            else if (is_direct_call(gsi_stmt(at)))
                direct.push_back(as_a<gcall *>(gsi_stmt(at)));
    numbered.node = cgraph_node::get(current_function_decl);
    numbered.entry.ident = numbered.node->profile_id;
    numbered.entry.cfg_checksum = coverage_compute_cfg_checksum(cfun);
    numbered.entry.indirect_count = numbered.calls.size();
    numbered.calls.insert(numbered.calls.end(), direct.begin(), direct.end());
    numbered.entry.call_count = numbered.calls.size();
    return numbered;
}

cgraph_node *local_callee(gcall *call)
{
    tree decl = gimple_call_fndecl(call);
    cgraph_node *callee = decl ? cgraph_node::get(decl) : nullptr;
    callee = callee ? callee->ultimate_alias_target() : nullptr;
    return callee && callee->definition && !DECL_EXTERNAL(callee->decl) ? callee : nullptr;
}

bool can_be_copied(cgraph_node *node)
{
    tree decl = node->decl;
    for (const char *attribute : {"always_inline", "target_clones", "naked", "interrupt",
                                  "omp declare simd", "patchable_function_entry"})
        if (lookup_attribute(attribute, DECL_ATTRIBUTES(decl)))
            return false;
    return node->has_gimple_body_p() && !is_skipped(decl) && !DECL_EXTERNAL(decl) &&
           node->get_availability() > AVAIL_INTERPOSABLE && tree_versionable_function_p(decl) &&
           opt_for_fn(decl, optimize) && !opt_for_fn(decl, optimize_size) &&
           !DECL_FUNCTION_VERSIONED(decl) && !node->offloadable && !node->get_section() &&
           !node->comdat_local_p() && !uses_comdat_local(node) && !flag_live_patching && !flag_tm;
}

} // namespace pgolens
