/* The plugin's arguments that `pgolens tune` tries. */
#ifndef PGOLENS_TUNE_SPACE_H
#define PGOLENS_TUNE_SPACE_H

#include "lib/arguments/arguments.h"

/* For each knob KEY=VALUE, or null for its default.  The strings are those of the moves. */
struct pgolens_setting {
    const char *arguments[PGOLENS_KNOBS];
};

struct pgolens_move {
    enum pgolens_knob knob;
    const char *argument;
};

size_t pgolens_move_count(void);

/* Moves are numbered from 0, in the order in which to try them. */
struct pgolens_move pgolens_move_at(size_t number);

/* Compiles everything for size, and so changes any program that has a profile. */
extern const struct pgolens_setting pgolens_drastic_setting;

#endif
