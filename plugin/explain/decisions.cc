#include "plugin/explain/decisions.h"

#include "plugin/explain/dump.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

namespace pgolens
{
namespace
{

std::vector<const decision *> unannounced;

std::string remark_for(const decision &record)
{
    std::string text =
        formatted("pgolens: %s: %s: %s (count %" PRIu64, pgolens_kinds[record.kind].word,
                  pgolens_actions[record.action].word, record.reason.c_str(),
                  in_samples(record.count, record.count_scale));
    for (const pgolens_figure &figure : record.figures)
        text += formatted(", %s %.6g", figure.name, figure.value);
    text += ")";
    for (const pgolens_dump_target &target : record.targets)
        text += formatted("; %s, count %" PRIu64 ": %s", target.name,
                          in_samples(target.count, record.count_scale),
                          target.promoted ? "promoted" : target.outcome);
    return text;
}

} // namespace

std::deque<decision> &all_decisions()
{
    static std::deque<decision> records;
    return records;
}

decision &record_decision(pgolens_record_kind kind, tree function, location_t location,
                          uint64_t count)
{
    const plan *in_force = plan_of(function);
    if (!is_known(location))
        location = DECL_SOURCE_LOCATION(function);
    /* The lexical block within a location may be collected before the record is written. */
    all_decisions().push_back({kind, symbol_name(function), LOCATION_LOCUS(location),
                               place_of(location), count, in_force ? in_force->count_scale : 1});
    unannounced.push_back(&all_decisions().back());
    return all_decisions().back();
}

decision &record_for_function(pgolens_record_kind kind, pgolens_action action, const char *reason,
                              uint64_t count)
{
    decision &made = record_decision(kind, current_function_decl,
                                     DECL_SOURCE_LOCATION(current_function_decl), count);
    made.action = action;
    made.reason = reason;
    return made;
}

void record_undone(decision &record, const char *how)
{
    if (record.undone)
        return;
    record.undone = true;
    record.reason += std::string("; undone: ") + how;
    unannounced.push_back(&record);
}

void announce_decisions()
{
    if (dump_enabled_p())
        for (const decision *record : unannounced) {
            bool taken = pgolens_actions[record->action].changes_code && !record->undone;
            dump_printf_loc(taken ? MSG_OPTIMIZED_LOCATIONS : MSG_MISSED_OPTIMIZATION,
                            dump_user_location_t::from_location_t(record->location), "%s\n",
                            remark_for(*record).c_str());
        }
    unannounced.clear();
}

} // namespace pgolens
