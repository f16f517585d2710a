/* Carries what training measured at a branch to its copies, after inlining and in lto1.

   A copy keeps its source place and its probability, and is found again by those.  Two branches
   that would share both are first given probabilities one part in 10^8 apart. */
#ifndef PGOLENS_PLUGIN_SELECTS_BRANCH_NOTES_H
#define PGOLENS_PLUGIN_SELECTS_BRANCH_NOTES_H

#include "plugin/feedback/feedback.h"

namespace pgolens
{

struct branch_note {
    uint64_t count; /* of all copies together */
    pgolens_percent percentile;
    probe_reading reading;
};

/* Notes the measured branches of cfun. */
void note_branches(const probe_readings &readings);

/* In lto1: collects the notes of all functions, while those that are inlined still exist. */
void load_branch_notes();

/* Notes a branch that has changed since it was measured. */
void renote_branch(gcond *condition, const branch_note &note);

/* False if CONDITION was not measured. */
bool find_branch_note(gcond *condition, branch_note &note);

} // namespace pgolens

#endif
