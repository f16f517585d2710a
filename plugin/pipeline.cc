#include "plugin/gcc/headers.h"

#include "plugin/pipeline.h"

#include "plugin/calls/aliases.h"
#include "plugin/calls/copies.h"
#include "plugin/calls/outcomes.h"
#include "plugin/contexts/link.h"
#include "plugin/contexts/training.h"
#include "plugin/dispatch/gotos.h"
#include "plugin/dispatch/switches.h"
#include "plugin/explain/heuristics.h"
#include "plugin/explain/misexpect.h"
#include "plugin/explain/stream_in.h"
#include "plugin/feedback/build_inputs.h"
#include "plugin/feedback/feedback.h"
#include "plugin/feedback/fitting.h"
#include "plugin/feedback/packed.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/hotness/cold.h"
#include "plugin/hotness/threshold.h"
#include "plugin/hotness/trim.h"
#include "plugin/hotness/variants.h"
#include "plugin/inlining/lift.h"
#include "plugin/inlining/recursion.h"
#include "plugin/layout/align.h"
#include "plugin/layout/order.h"
#include "plugin/layout/recount.h"
#include "plugin/sampled/feedback.h"
#include "plugin/sampled/profile.h"
#include "plugin/selects/barrier.h"
#include "plugin/selects/branch_notes.h"
#include "plugin/selects/finish.h"
#include "plugin/selects/select_pass.h"
#include "plugin/training/training.h"
#include "plugin/arguments.h"

namespace pgolens
{
namespace
{

enum build : unsigned {
    training = 1, /* -fprofile-generate */
    counted = 2,  /* -fprofile-use */
    sampled = 4,  /* -fauto-profile */
    linking = 8,  /* lto1 */
    compile = counted | sampled,
    optimising = compile | linking
};

struct row {
    unsigned builds;
    stage what;
    bool settings::*only_with = nullptr;
};

/* In the order in which they run, also where several share a neighbour. */
std::vector<row> pipeline()
{
    /* clang-format off */
    return {
        {counted,            at_once(note_profile_options)},
        {counted,            at_once(hide_profile_flag)},
        {counted,            at_once(prepare_line_markers)},
        {optimising,         at_once(require_growing_passes)},
        {compile,            at_once(listen_to_predictors), &settings::dump},
        {counted,            on(PLUGIN_START_UNIT, restore_profile_flag)},
        {counted,            on(PLUGIN_START_UNIT, add_prerequisites)},
        {optimising,         on(PLUGIN_ALL_IPA_PASSES_START, [] { mark_skipped_functions(); })},

        {sampled,            small_ipa_pass("stacks", before("afdo"), prepare_for_samples)},
        {sampled,            small_ipa_pass("samples", after("afdo"), use_samples)},

        {training | counted, small_ipa_pass("watch", before("profile"), start_watching)},
        {training,           observer(training_observer)},
        {training,           observer(context_training_observer), &settings::contexts},
        /* First, so that it sees each function as the programmer wrote it. */
        {counted,            observer(misexpect_observer), &settings::misexpect},
        {counted,            observer(feedback_observer)},
        /* After the unit map is read, and before idents are used. */
        {counted,            observer(fitting_observer)},
        {counted,            observer(stream_in_observer), &settings::dump},
        {training | counted, on(PLUGIN_EARLY_GIMPLE_PASSES_START, stop_watching)},
        /* The observers' remarks need a pass to come from. */
        {training | counted, small_ipa_pass("feedback", after("profile"), [] { return 0U; })},
        {counted,            small_ipa_pass("variants", after("profile"), unprofile_variants)},

        {linking,            on(PLUGIN_ALL_IPA_PASSES_START, load_branch_notes)},
        {optimising,         on(PLUGIN_PASS_EXECUTION, set_threshold_for_pass)},
        {optimising,         on(PLUGIN_ALL_PASSES_END, end_threshold_for_pass)},
        /* The analysis of the whole program starts without that event. */
        {linking,            ipa_pass("skipped", before("whole-program"), mark_skipped_functions)},
        /* That pass would drop the copies, as symbols that nothing refers to. */
        {linking,            ipa_pass("contexts", before("whole-program"), link_copies)},
        {linking,            ipa_pass("aliases", after("whole-program"), bind_aliases)},
        {linking,            ipa_pass("hot", after("profile_estimate"), restore_hot_threshold)},
        {optimising,         ipa_pass("recursion", before("inline"), protect_recursive_frames)},
        {optimising,         ipa_pass("inline", after("inline"), lift_inline_limits)},
        {optimising,         ipa_pass("outcomes", after("inline"), record_inlined_calls)},

        {optimising,         gimple_pass("early-select", after("retslot"), decide_selects_early)},
        {optimising,         gimple_pass("trim", after("retslot"), record_trimming)},
        {optimising,         gimple_pass("skip", after("retslot"), record_skipping)},
        {optimising,         gimple_pass("switch", before("switchlower"), peel_switches)},
        /* After switch lowering and before the tracer; and again after the last threading. */
        {optimising,         gimple_pass("recount", before("slsr"), recount)},
        {optimising,         gimple_pass("select", after("slsr"), decide_selects_late)},
        {optimising,         gimple_pass("late-recount", before("optimized"), recount)},
        {optimising,         gimple_pass("expand", after("optimized"), prepare_selects)},
        {optimising,         gimple_pass("barriers", after("optimized"), lower_barriers)},
        {optimising,         gimple_pass("copies", after("optimized"), keep_copies_as_calls)},
        {optimising,         gimple_pass("layout", after("optimized"), align_function)},
        /* GCC works a function's frequency out afresh whenever it rescales its counts. */
        {optimising,         gimple_pass("cold", after("optimized"), settle_coldness)},

        {optimising,         rtl_pass("spare", after("vregs"), allocate_spare_slot)},
        {optimising,         rtl_pass("no-barriers", after("combine"), remove_barriers)},
        {optimising,         rtl_pass("labels", before("bbpart"), keep_labels_together)},
        {optimising,         rtl_pass("dispatch", before("compgotos"), raise_dispatch_limit)},
        {optimising,         rtl_pass("dispatched", after("compgotos"), restore_dispatch_limit)},
        {optimising,         rtl_pass("no-pins", after("ce3"), remove_pins)},
        {optimising,         rtl_pass("order", after("bbro"), order_blocks)},
        {optimising,         rtl_pass("align", before("alignments"), widen_loop_alignment)},
        {optimising,         rtl_pass("aligned", after("alignments"), restore_loop_alignment)},
        {optimising,         rtl_pass("final", before("final"), check_final_code)},

        {optimising,         on(PLUGIN_FINISH_UNIT, write_stand_ins)},
        {optimising,         on(PLUGIN_FINISH, write_dump)},
        {counted,            on(PLUGIN_FINISH, append_line_markers)},
    };
    /* clang-format on */
}

/* Our record adds kinds of counters, which a profile without value counters must not have: GCC
   would take their absence in each function for a mismatch. */
bool is_training()
{
    return profile_arc_flag && flag_profile_values && !flag_branch_probabilities &&
           !param_profile_func_internal_id && !profile_info_section;
}

/* 0 if the plugin has nothing to do. */
unsigned this_build()
{
    if (is_link_time())
        return linking;
    if (is_training())
        return training;
    if (flag_auto_profile)
        return load_samples() ? sampled : 0U;
    return flag_branch_probabilities ? counted : 0U;
}

} // namespace

void set_pipeline_up()
{
    unsigned build = this_build();
    std::vector<stage> stages;
    for (const row &each : pipeline())
        if (each.builds & build && (!each.only_with || arguments().*each.only_with))
            stages.push_back(each.what);
    install(stages);
}

} // namespace pgolens
