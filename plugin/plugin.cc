/* The entry point: checks the compiler, reads the arguments, and adds what this build needs. */
#include "plugin/gcc/headers.h"

#include "plugin-version.h"

#include "plugin/feedback/build_inputs.h"
#include "plugin/calls/promotion.h"
#include "plugin/contexts/link.h"
#include "plugin/contexts/training.h"
#include "plugin/explain/dump.h"
#include "plugin/feedback/feedback.h"
#include "plugin/explain/heuristics.h"
#include "plugin/layout/align.h"
#include "plugin/inlining/lift.h"
#include "plugin/explain/misexpect.h"
#include "plugin/feedback/moved_tree.h"
#include "plugin/feedback/plan.h"
#include "plugin/layout/recount.h"
#include "plugin/sampled/feedback.h"
#include "plugin/selects/select_pass.h"
#include "plugin/explain/stream_in.h"
#include "plugin/training/training.h"
#include "plugin/hotness/trim.h"

#define EXPORTED __attribute__((visibility("default")))

EXPORTED int plugin_is_GPL_compatible;

namespace pgolens
{
namespace
{

/* Not the whole configuration, as GCC's own check has it: that holds paths, which differ between
   a compiler that was moved on installation and its headers. */
std::string identity_of(const plugin_gcc_version &version)
{
    std::string configuration = version.configuration_arguments, identity = version.basever;
    identity += std::string(" ") + version.datestamp;
    size_t target = configuration.find("--target=");
    if (target != std::string::npos) {
        target += strlen("--target=");
        identity +=
            " for " + configuration.substr(target, configuration.find(' ', target) - target);
    }
    return identity;
}

/* Our record adds kinds of counters, which a profile without value counters must not have: GCC
   would take their absence in each function for a mismatch. */
bool is_training()
{
    return profile_arc_flag && flag_profile_values && !flag_branch_probabilities &&
           !param_profile_func_internal_id && !profile_info_section;
}

void add_training_passes()
{
    observe_training();
    if (arguments().contexts)
        observe_context_training();
}

/* The passes that follow inlining; under -flto they run in lto1. */
void add_late_passes()
{
    add_context_link_pass();
    add_hotness_passes();
    add_inline_pass();
    add_call_passes();
    add_trim_passes();
    add_recount_passes();
    add_layout_passes();
    add_select_passes();
    write_dump_at_finish();
}

void add_feedback_passes()
{
    note_profile_options();
    declare_inputs();
    if (arguments().misexpect)
        warn_of_wrong_hints();
    observe_feedback();
    follow_moved_tree();
    if (arguments().dump) {
        listen_to_predictors();
        dump_stream_in();
    }
    add_late_passes();
}

void add_sampled_feedback_passes()
{
    if (!add_sampled_passes())
        return;
    if (arguments().dump)
        listen_to_predictors();
    add_late_passes();
}

} // namespace
} // namespace pgolens

EXPORTED int plugin_init(plugin_name_args *plugin_info, plugin_gcc_version *version)
{
    using namespace pgolens;
    if (identity_of(*version) != identity_of(gcc_version)) {
        fprintf(stderr,
                "pgolens: this plugin was built with GCC %s, but the compiler is GCC %s; "
                "build it again with TARGET_GCC set to this compiler\n",
                identity_of(gcc_version).c_str(), identity_of(*version).c_str());
        return 1;
    }
    static struct plugin_info about = {PGOLENS_VERSION,
                                       "-fplugin-arg-pgolens-help lists the arguments"};
    register_callback(plugin_info->base_name, PLUGIN_INFO, nullptr, &about);

    read_arguments(*plugin_info);
    unrecord_incidental_arguments();
    if (is_link_time())
        add_late_passes();
    else if (is_training())
        add_training_passes();
    else if (flag_auto_profile)
        add_sampled_feedback_passes();
    else if (flag_branch_probabilities)
        add_feedback_passes();
    return 0;
}
