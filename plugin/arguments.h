/* The plugin's arguments. */
#ifndef PGOLENS_PLUGIN_ARGUMENTS_H
#define PGOLENS_PLUGIN_ARGUMENTS_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

enum class hot_rule : uint8_t { only_lower, replace, leave };
enum class forced_form : uint8_t { none, select, branch };

/* Plain numbers, since they travel to lto1 as bytes. */
struct settings {
    pgolens_percent hot = PGOLENS_DEFAULT_HOT;
    pgolens_percent cold = PGOLENS_DEFAULT_COLD;
    pgolens_percent icp_cutoff = PGOLENS_DEFAULT_ICP_CUTOFF;
    pgolens_percent select_cutoff = PGOLENS_DEFAULT_SELECT_CUTOFF;
    pgolens_percent inline_cutoff = PGOLENS_DEFAULT_INLINE_CUTOFF;
    pgolens_percent trim_cutoff = PGOLENS_DEFAULT_TRIM_CUTOFF;
    pgolens_percent mispredict = 0;
    uint32_t icp_targets = 3;
    hot_rule hot_threshold = hot_rule::only_lower;
    forced_form force = forced_form::none;
    bool force_calls = false;
    bool assume_mispredict = false;
    bool latency_model = true;
    bool promote_calls = true;
    bool cross_unit = true;
    bool select = true;
    bool lift_inline_limits = true;
    bool join = true;
    bool layout = true;
    bool trim = true;
    bool trim_given = false;
    bool contexts = false;
    bool dump = false;
    bool misexpect = false;
};

struct command_line : settings {
    std::string root, summary;
};

/* This process's own arguments.  Passes that also run in lto1 ask plan_of instead. */
const command_line &arguments();

/* Reports each bad argument as an error, and prints the list for `help`. */
void read_arguments(const plugin_name_args &plugin);

/* Gives CARRIED with this process's arguments applied on top. */
settings with_own_arguments(const settings &carried);

} // namespace pgolens

#endif
