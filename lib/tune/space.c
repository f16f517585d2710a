#include "lib/tune/space.h"

#include <string.h>

#include "pgolens/percent.h"

/* clang-format off */
const struct pgolens_move pgolens_moves[] = {
    /* More of a decision, then none of it: these move a program most. */
    {PGOLENS_KNOB_INLINE, "inline-cutoff=99.9"},
    {PGOLENS_KNOB_HOT, "hot=99.99"},
    {PGOLENS_KNOB_SELECT, "select=off"},
    {PGOLENS_KNOB_INLINE, "inline=off"},
    {PGOLENS_KNOB_ICP, "icp=off"},
    {PGOLENS_KNOB_TRIM, "trim=off"},
    {PGOLENS_KNOB_JOIN, "join=off"},
    {PGOLENS_KNOB_LAYOUT, "layout=off"},

    {PGOLENS_KNOB_HOT, "hot=99"},
    {PGOLENS_KNOB_INLINE, "inline-cutoff=90"},
    {PGOLENS_KNOB_INLINE, "inline-cutoff=99"},
    {PGOLENS_KNOB_SELECT, "select-cutoff=90"},
    {PGOLENS_KNOB_SELECT, "select-cutoff=99.99"},
    {PGOLENS_KNOB_ICP, "icp-cutoff=99"},
    {PGOLENS_KNOB_ICP, "icp-cross-unit=off"},
    {PGOLENS_KNOB_COLD, "cold=99.99"},
    {PGOLENS_KNOB_TRIM, "trim-cutoff=99.9"},

    {PGOLENS_KNOB_HOT, "hot=gcc"},
    {PGOLENS_KNOB_HOT, "hot=100"},
    {PGOLENS_KNOB_INLINE, "inline-cutoff=99.99"},
    {PGOLENS_KNOB_SELECT, "select-cutoff=99"},
    {PGOLENS_KNOB_ICP, "icp-cutoff=100"},
    {PGOLENS_KNOB_COLD, "cold=100"},
    {PGOLENS_KNOB_TRIM, "trim-cutoff=90"},
};
/* clang-format on */

const size_t pgolens_move_count = sizeof pgolens_moves / sizeof *pgolens_moves;

const struct pgolens_setting pgolens_drastic_setting = {
    {[PGOLENS_KNOB_HOT] = "hot=0", [PGOLENS_KNOB_COLD] = "cold=0.0001"}};

bool pgolens_move_is_default(const struct pgolens_move *move)
{
    /* None for hot and trim-cutoff, which mean more when they are given explicitly. */
    static const pgolens_percent defaults[PGOLENS_KNOBS] = {
        [PGOLENS_KNOB_COLD] = PGOLENS_DEFAULT_COLD,
        [PGOLENS_KNOB_ICP] = PGOLENS_DEFAULT_ICP_CUTOFF,
        [PGOLENS_KNOB_SELECT] = PGOLENS_DEFAULT_SELECT_CUTOFF,
        [PGOLENS_KNOB_INLINE] = PGOLENS_DEFAULT_INLINE_CUTOFF};
    pgolens_percent percent = 0;
    return pgolens_percent_parse(strchr(move->argument, '=') + 1, &percent) &&
           percent == defaults[move->knob];
}
