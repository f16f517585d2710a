#include "lib/arguments/arguments.h"

#include "lib/arguments/values.h"

#define FIELD(name) offsetof(struct pgolens_settings, name)

enum {
    CUTOFF = PGOLENS_ARGUMENT_CUTOFF,
    INCIDENTAL = PGOLENS_ARGUMENT_INCIDENTAL,
    LOCAL = PGOLENS_ARGUMENT_LOCAL
};

/* clang-format off */
const struct pgolens_argument pgolens_arguments[] = {
    {"hot", &pgolens_hot_value, FIELD(hot),
     .meaning = "counts that make up PCT% of execution are hot", CUTOFF, PGOLENS_KNOB_HOT,
     {{11, "hot=99.99"}, {20, "hot=99"}, {30, "hot=gcc"}, {31, "hot=100"}}},
    {"cold", &pgolens_percent_value, FIELD(cold),
     .meaning = "counts beyond PCT% are cold", CUTOFF, PGOLENS_KNOB_COLD,
     {{27, "cold=99.99"}, {35, "cold=100"}}},
    {"icp", &pgolens_switch_value, FIELD(promote_calls),
     .meaning = "promote indirect calls", 0, PGOLENS_KNOB_ICP, {{14, "icp=off"}}},
    {"icp-cutoff", &pgolens_percent_value, FIELD(icp_cutoff),
     .meaning = "indirect calls within PCT% are candidates", CUTOFF, PGOLENS_KNOB_ICP,
     {{25, "icp-cutoff=99"}, {34, "icp-cutoff=100"}}},
    {"icp-targets", &pgolens_targets_value, FIELD(icp_targets),
     .meaning = "most targets for one call"},
    {"icp-cross-unit", &pgolens_switch_value, FIELD(cross_unit),
     .meaning = "under -flto, promote to functions of other units", 0, PGOLENS_KNOB_ICP,
     {{26, "icp-cross-unit=off"}}},
    {"select", &pgolens_switch_value, FIELD(select),
     .meaning = "choose between branches and conditional moves", 0, PGOLENS_KNOB_SELECT,
     {{12, "select=off"}}},
    {"select-cutoff", &pgolens_percent_value, FIELD(select_cutoff),
     .meaning = "branches within PCT% are candidates", CUTOFF, PGOLENS_KNOB_SELECT,
     {{23, "select-cutoff=90"}, {24, "select-cutoff=99.99"}, {33, "select-cutoff=99"}}},
    {"select-model", &pgolens_model_value, FIELD(latency_model),
     .meaning = "how the two are costed"},
    {"join", &pgolens_switch_value, FIELD(join),
     .meaning = "test both sides of && or || in one branch", 0, PGOLENS_KNOB_JOIN,
     {{16, "join=off"}}},
    {"mispredict", &pgolens_mispredict_value, FIELD(mispredict),
     .meaning = "assume this misprediction rate everywhere"},
    {"inline", &pgolens_switch_value, FIELD(lift_inline_limits),
     .meaning = "inline the hottest calls past GCC's size limits", 0, PGOLENS_KNOB_INLINE,
     {{13, "inline=off"}}},
    {"inline-cutoff", &pgolens_percent_value, FIELD(inline_cutoff),
     .meaning = "calls within PCT% are candidates", CUTOFF, PGOLENS_KNOB_INLINE,
     {{10, "inline-cutoff=99.9"}, {21, "inline-cutoff=90"}, {22, "inline-cutoff=99"},
      {32, "inline-cutoff=99.99"}}},
    {"trim", &pgolens_switch_value, FIELD(trim),
     .meaning = "keep GCC from growing code that seldom runs", 0, PGOLENS_KNOB_TRIM,
     {{15, "trim=off"}}},
    {"trim-cutoff", &pgolens_trim_value, FIELD(trim_cutoff),
     .meaning = "only code within PCT% may grow", CUTOFF, PGOLENS_KNOB_TRIM,
     {{28, "trim-cutoff=99.9"}, {36, "trim-cutoff=90"}}},
    {"layout", &pgolens_switch_value, FIELD(layout),
     .meaning = "off turns both of the next two off", 0, PGOLENS_KNOB_LAYOUT,
     {{17, "layout=off"}}},
    {"align", &pgolens_switch_value, FIELD(align),
     .meaning = "align the hottest functions and loops", 0, PGOLENS_KNOB_LAYOUT,
     {{37, "align=off"}}},
    {"recount", &pgolens_switch_value, FIELD(recount),
     .meaning = "correct block counts that GCC's passes got wrong", 0, PGOLENS_KNOB_LAYOUT,
     {{38, "recount=off"}}},
    {"skip", &pgolens_glob_value, FIELD(last_skip),
     .meaning = "compile functions with this name, symbol or path as stock GCC does"},
    {"force", &pgolens_force_value, FIELD(force),
     .meaning = "for testing: take that form wherever it is legal"},
    {"contexts", &pgolens_flag_value, FIELD(contexts),
     .meaning = "collect and use calling contexts; give it in both builds"},
    {"root", &pgolens_directory_value, FIELD(root),
     .meaning = "the tree that holds this program's profile", INCIDENTAL | LOCAL},
    {"summary", &pgolens_summary_value, FIELD(summary),
     .meaning = "read this summary, and no other unit's files", INCIDENTAL | LOCAL},
    {"summary-hash", &pgolens_text_value, FIELD(summary_hash),
     .meaning = "not read: makes the command line change with the summary", INCIDENTAL | LOCAL},
    {"dump", &pgolens_flag_value, FIELD(dump),
     .meaning = "write DUMPBASE.pgolens", INCIDENTAL},
    {"misexpect", &pgolens_flag_value, FIELD(misexpect),
     .meaning = "warn where the profile contradicts a branch hint", LOCAL},
    {"help", &pgolens_flag_value, FIELD(help),
     .meaning = "print this list", LOCAL},
};
/* clang-format on */

const size_t pgolens_argument_count = sizeof pgolens_arguments / sizeof *pgolens_arguments;

struct pgolens_settings pgolens_default_settings(void)
{
    return (struct pgolens_settings){.hot = PGOLENS_DEFAULT_HOT,
                                     .cold = PGOLENS_DEFAULT_COLD,
                                     .icp_cutoff = PGOLENS_DEFAULT_ICP_CUTOFF,
                                     .select_cutoff = PGOLENS_DEFAULT_SELECT_CUTOFF,
                                     .inline_cutoff = PGOLENS_DEFAULT_INLINE_CUTOFF,
                                     .trim_cutoff = PGOLENS_DEFAULT_TRIM_CUTOFF,
                                     .icp_targets = 3,
                                     .latency_model = true,
                                     .promote_calls = true,
                                     .cross_unit = true,
                                     .select = true,
                                     .join = true,
                                     .lift_inline_limits = true,
                                     .trim = true,
                                     .layout = true,
                                     .align = true,
                                     .recount = true};
}
