/* The kinds of value that an argument can take. */
#ifndef PGOLENS_ARGUMENTS_VALUES_H
#define PGOLENS_ARGUMENTS_VALUES_H

#include "lib/arguments/arguments.h"

extern const struct pgolens_value_type pgolens_flag_value, pgolens_switch_value,
    pgolens_model_value, pgolens_force_value, pgolens_stale_value, pgolens_targets_value,
    pgolens_pack_value;

extern const struct pgolens_value_type pgolens_percent_value, pgolens_hot_value, pgolens_trim_value,
    pgolens_mispredict_value;

extern const struct pgolens_value_type pgolens_text_value, pgolens_glob_value,
    pgolens_directory_value, pgolens_summary_value;

#endif
