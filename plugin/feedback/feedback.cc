#include "plugin/feedback/feedback.h"

#include "plugin/selects/branch_notes.h"
#include "plugin/calls/promotion.h"
#include "plugin/contexts/copies.h"
#include "plugin/dispatch/gotos.h"
#include "plugin/gcc/passes.h"
#include "plugin/feedback/plan.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/gcc/sites.h"
#include "plugin/inlining/live_values.h"
#include "plugin/inlining/recursion.h"

namespace pgolens
{
namespace
{

class feedback : public profile_observer
{
    std::vector<cgraph_node *> functions;
    probe_readings readings;

    void unit_begins() override
    {
        load_unit_profile();
        choose_contexts();
    }

    void function_begins() override { functions.push_back(cgraph_node::get(cfun->decl)); }

    void counts_solved() override
    {
        note_for_contexts();
        for (const site &each : sites_of_function())
            readings[each.statement] =
                read_probe(functions.back()->profile_id, each.block, each.kind);
    }

    void unit_ends() override
    {
        for (cgraph_node *copy : copy_contexts(readings))
            functions.push_back(copy);
        for (cgraph_node *node : functions)
            if (plan_of(node->decl)) {
                inside_function inside(node);
                use_counts(readings);
            }
        attach_plan();
    }
};

} // namespace

void use_counts(const probe_readings &readings)
{
    count_computed_gotos();
    if (arguments().select)
        note_branches(readings);
    promote_calls(readings);
    note_fragile_tail_calls();
    note_live_values();
}

profile_observer *feedback_observer()
{
    return new feedback;
}

} // namespace pgolens
