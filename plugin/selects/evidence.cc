#include "plugin/selects/evidence.h"

#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{

evidence evidence_for(basic_block head, const plan &in_force)
{
    evidence found{};
    found.count = count_of(head);
    found.location = LOCATION_LOCUS(location_of(condition_of(head)));
    edge if_true = nullptr, if_false = nullptr;
    extract_true_false_edges_from_block(head, &if_true, &if_false);
    found.taken_rate = as_fraction(if_true->probability);
    found.has_note = find_branch_note(condition_of(head), found.note);
    found.within_cutoff =
        found.count > 0 && (in_force.asked.force != PGOLENS_FORCE_NONE ||
                            std::max(found.count, found.note.count) >= in_force.select_count);
    if (in_force.asked.assume_mispredict) {
        found.note.reading.measured = true;
        found.note.reading.miss_rate =
            static_cast<double>(in_force.asked.mispredict) / PGOLENS_PERCENT_ALL;
    }
    return found;
}

const char *why_not_candidate(const evidence &known, gcond *condition, const settings &asked)
{
    if (!known.within_cutoff)
        return known.count ? "outside select-cutoff" : "it never ran";
    if (is_from_skipped_function(condition))
        return skipped_reason;
    if (asked.force == PGOLENS_FORCE_NONE && optimize_function_for_size_p(cfun))
        return "the function is optimised for size";
    return nullptr;
}

decision &record_branch(pgolens_record_kind kind, const evidence &known)
{
    decision &made = record_decision(kind, current_function_decl, known.location, known.count);
    if (known.has_note || !in_lto_p)
        made.figures.push_back(
            percentile_figure(known.has_note ? known.note.percentile : percentile_of(known.count)));
    return made;
}

} // namespace pgolens
