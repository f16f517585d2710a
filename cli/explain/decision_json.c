#include "cli/explain/decision_json.h"

#include <string.h>

#include "cli/common/demangle.h"
#include "cli/common/memory.h"
#include "cli/common/text.h"

static json_t *targets_json(const struct pgolens_decision *decision)
{
    json_t *targets = json_array();
    double executed = (double)pgolens_calls_executed(decision);
    for (size_t i = 0; i < decision->target_count; i++) {
        const struct pgolens_dump_target *target = &decision->targets[i];
        json_array_append_new(
            targets, must(json_pack(
                         "{so so so so sb so}", "name", json_text(demangled(target->name)),
                         "symbol", json_text(target->name), "count", json_count(target->count),
                         "share", json_figure(executed > 0 ? (double)target->count / executed : 0),
                         "promoted", target->promoted, "outcome", json_text(target->outcome))));
    }
    return targets;
}

json_t *decision_json(const struct pgolens_listed_decision *item)
{
    const struct pgolens_decision *decision = item->decision;
    json_t *json = must(
        json_pack("{so so so so so so so so sb so}", "kind", json_text(decision->kind), "action",
                  json_text(decision->action), "reason", json_text(decision->reason), "file",
                  json_text(decision->place.file), "line", json_count(decision->place.line),
                  "function", json_text(demangled(decision->function)), "symbol",
                  json_text(decision->function), "count", json_count(decision->count), "undone",
                  decision->undone, "unit", json_text(item->dump->source)));
    if (decision->target_count || pgolens_kind_named(decision->kind) == PGOLENS_KIND_CALL)
        json_object_set_new(json, "targets", targets_json(decision));
    for (size_t i = 0; i < decision->figure_count; i++) {
        const char *name = valid_utf8(decision->figures[i].name);
        if (!json_object_get(json, name))
            json_object_set_new(json, name, json_figure(decision->figures[i].value));
    }
    return json;
}

static json_t *call_total_json(const struct pgolens_call_total *total)
{
    return must(json_pack("{so so so so}", "sites", json_count(total->sites), "promoted_sites",
                          json_count(total->promoted_sites), "executed",
                          json_count(total->executed), "removed", json_count(total->removed)));
}

json_t *call_totals_json(const struct pgolens_call_totals *totals)
{
    json_t *json = call_total_json(&totals->all), *bands = json_array();
    for (size_t i = 0; i < PGOLENS_CALL_BANDS; i++) {
        json_t *band = call_total_json(&totals->bands[i]);
        json_object_set_new(band, "up_to", json_figure(pgolens_call_band_limits[i]));
        json_array_append_new(bands, band);
    }
    json_object_set_new(json, "bands", bands);
    return json;
}
