#include "plugin/explain/decisions.h"

#include "plugin/hotness/variants.h"

#include "plugin/feedback/plan.h"
#include "plugin/gcc/passes.h"

extern "C" {
#include "lib/hotness/variants.h"
}

namespace pgolens
{
namespace
{

bool has_attribute(const cgraph_node *node, const char *name)
{
    return lookup_attribute(name, DECL_ATTRIBUTES(node->decl));
}

/* `#pragma GCC target` gives the attribute too. */
bool has_own_target(const cgraph_node *node)
{
    return has_attribute(node, "target") || has_attribute(node, "target_version");
}

bool have_same_target(const symtab_node *user, const cgraph_node *node)
{
    return TREE_CODE(user->decl) == FUNCTION_DECL &&
           DECL_FUNCTION_SPECIFIC_TARGET(user->decl) == DECL_FUNCTION_SPECIFIC_TARGET(node->decl);
}

bool never_ran(cgraph_node *node)
{
    function *body = node->has_gimple_body_p() ? DECL_STRUCT_FUNCTION(node->decl) : nullptr;
    return body && body->cfg && profile_status_for_fn(body) == PROFILE_READ &&
           ENTRY_BLOCK_PTR_FOR_FN(body)->count.ipa() == profile_count::zero();
}

/* Those that USER calls, or takes the address of. */
std::vector<cgraph_node *> functions_used_by(symtab_node *user)
{
    std::vector<cgraph_node *> used;
    ipa_ref *reference = nullptr;
    for (unsigned i = 0; user->iterate_reference(i, reference); i++)
        if (auto *node = dyn_cast<cgraph_node *>(reference->referred))
            used.push_back(node->ultimate_alias_target());
    if (auto *caller = dyn_cast<cgraph_node *>(user))
        for (cgraph_edge *call = caller->callees; call; call = call->next_callee)
            used.push_back(call->callee->ultimate_alias_target());
    return used;
}

/* Whether USER is an ifunc resolver, or reads what __builtin_cpu_supports does. */
bool asks_for_cpu(symtab_node *user)
{
    ipa_ref *reference = nullptr;
    for (unsigned i = 0; user->iterate_direct_aliases(i, reference); i++)
        if (reference->referring->ifunc_resolver)
            return true;
    for (unsigned i = 0; user->iterate_reference(i, reference); i++)
        if (tree name = DECL_NAME(reference->referred->decl))
            if (id_equal(name, "__cpu_model") || id_equal(name, "__cpu_features2"))
                return true;
    return false;
}

/* Adds the functions among which USER chooses by CPU.  They have one type. */
void find_twins(symtab_node *user, std::set<cgraph_node *> &twins)
{
    std::vector<cgraph_node *> used = functions_used_by(user);
    std::map<tree, std::set<cgraph_node *>> choices;
    bool chooses = asks_for_cpu(user);
    for (cgraph_node *node : used)
        if (chooses || (has_own_target(node) && !have_same_target(user, node)))
            choices[TREE_TYPE(node->decl)].insert(node);
    for (cgraph_node *node : used)
        for (const auto &[type, nodes] : choices)
            if (nodes.size() > nodes.count(node) && types_compatible_p(type, TREE_TYPE(node->decl)))
                twins.insert(node);
}

bool is_helper(cgraph_node *node)
{
    if (TREE_PUBLIC(node->decl) && !DECL_COMDAT(node->decl))
        return false;
    for (cgraph_edge *call = node->callers; call; call = call->next_caller)
        if (!have_same_target(call->caller, node))
            return false;
    return node->callers && !node->address_taken;
}

pgolens_untrained describe(cgraph_node *node, bool has_twin, bool serves_variant)
{
    pgolens_untrained facts{};
    facts.declared_cold = has_attribute(node, "cold") || TREE_THIS_VOLATILE(node->decl);
    facts.is_version = DECL_FUNCTION_VERSIONED(node->decl);
    facts.has_own_target = has_own_target(node);
    facts.is_helper = is_helper(node);
    facts.has_twin = has_twin;
    facts.serves_variant = serves_variant;
    return facts;
}

/* GCC keeps the guesses within counts that it marks as zero for the program.  A plain zero is one
   that it had guessed. */
void restore_guesses(cgraph_node *node)
{
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        if (!(block->count == profile_count::zero()))
            block->count = block->count.guessed_local();
    update_max_bb_count();
    for (cgraph_edge *calls : {node->callees, node->indirect_calls})
        for (cgraph_edge *call = calls; call; call = call->next_callee)
            call->count = gimple_bb(call->call_stmt)->count;
    node->count = ENTRY_BLOCK_PTR_FOR_FN(cfun)->count;
    profile_status_for_fn(cfun) = PROFILE_GUESSED;
    node->frequency = NODE_FREQUENCY_NORMAL;
    compute_function_frequency();
}

bool unprofile(cgraph_node *node, bool has_twin, bool serves_variant)
{
    if (!never_ran(node))
        return false;
    const plan *in_force = plan_of(node->decl);
    pgolens_untrained facts = describe(node, has_twin, serves_variant);
    const char *reason = pgolens_variant_reason(&facts);
    if (!reason || !in_force || in_force->asked.hot_threshold == PGOLENS_HOT_LEAVE ||
        !opt_for_fn(node->decl, flag_guess_branch_prob))
        return false;
    inside_function inside(node);
    restore_guesses(node);
    /* Inlined at a call that never ran, it would be cold again. */
    if (!serves_variant && !DECL_DISREGARD_INLINE_LIMITS(node->decl))
        DECL_UNINLINABLE(node->decl) = true;
    record_for_function(PGOLENS_KIND_VARIANT, PGOLENS_ACTION_UNPROFILED, reason, 0);
    return true;
}

} // namespace

unsigned unprofile_variants()
{
    std::set<cgraph_node *> twins;
    symtab_node *user = nullptr;
    FOR_EACH_DEFINED_SYMBOL (user)
        find_twins(user, twins);

    std::vector<cgraph_node *> variants;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        if (unprofile(node, twins.count(node), false))
            variants.push_back(node);
    for (size_t i = 0; i < variants.size(); i++)
        for (cgraph_node *helper : functions_used_by(variants[i]))
            if (unprofile(helper, false, true))
                variants.push_back(helper);
    return 0;
}

} // namespace pgolens
