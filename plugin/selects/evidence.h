/* What the profile and the arguments say of a branch. */
#ifndef PGOLENS_PLUGIN_SELECTS_EVIDENCE_H
#define PGOLENS_PLUGIN_SELECTS_EVIDENCE_H

#include "plugin/explain/decisions.h"
#include "plugin/feedback/plan.h"
#include "plugin/selects/branch_notes.h"

namespace pgolens
{

struct evidence {
    uint64_t count;
    branch_note note;
    bool has_note, within_cutoff;
    location_t location;
    double taken_rate;
};

/* For the branch that ends HEAD. */
evidence evidence_for(basic_block head, const plan &in_force);

/* Why the branch is GCC's to decide, whatever its arms hold; or null. */
const char *why_not_candidate(const evidence &known, gcond *condition, const settings &asked);

/* Starts a record, with the branch's percentile if that is known. */
decision &record_branch(pgolens_record_kind kind, const evidence &known);

} // namespace pgolens

#endif
