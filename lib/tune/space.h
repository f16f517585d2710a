/* The plugin's arguments that `pgolens tune` tries. */
#ifndef PGOLENS_TUNE_SPACE_H
#define PGOLENS_TUNE_SPACE_H

#include <stdbool.h>
#include <stddef.h>

/* A decision's cutoff and its off switch are one knob, since only one of them can matter. */
enum pgolens_knob {
    PGOLENS_KNOB_HOT,
    PGOLENS_KNOB_COLD,
    PGOLENS_KNOB_ICP,
    PGOLENS_KNOB_SELECT,
    PGOLENS_KNOB_JOIN,
    PGOLENS_KNOB_INLINE,
    PGOLENS_KNOB_TRIM,
    PGOLENS_KNOB_LAYOUT,
    PGOLENS_KNOBS
};

/* For each knob KEY=VALUE, or null for its default.  The strings are those of the moves. */
struct pgolens_setting {
    const char *arguments[PGOLENS_KNOBS];
};

struct pgolens_move {
    enum pgolens_knob knob;
    const char *argument;
};

/* In the order in which to try them: a short search gets no further than the first few. */
extern const struct pgolens_move pgolens_moves[];
extern const size_t pgolens_move_count;

/* Whether MOVE only spells a default out. */
bool pgolens_move_is_default(const struct pgolens_move *move);

/* Compiles everything for size, and so changes any program that has a profile. */
extern const struct pgolens_setting pgolens_drastic_setting;

#endif
