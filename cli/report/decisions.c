#include "cli/report/decisions.h"

#include <math.h>
#include <string.h>

#include "cli/common/memory.h"
#include "cli/explain/decision_json.h"
#include "lib/dump/records.h"

static json_t *figures_json(const struct pgolens_decision *decision)
{
    json_t *figures = json_array();
    for (size_t i = 0; i < decision->figure_count; i++)
        if (strcmp(decision->figures[i].name, "percentile") != 0)
            json_array_append_new(figures, json_pack("[oo]", json_text(decision->figures[i].name),
                                                     json_figure(decision->figures[i].value)));
    return figures;
}

static json_t *targets_json(const struct pgolens_decision *decision)
{
    json_t *targets = json_array();
    double executed = fmax((double)pgolens_calls_executed(decision), 1);
    for (size_t i = 0; i < decision->target_count; i++) {
        const struct pgolens_dump_target *target = &decision->targets[i];
        json_array_append_new(targets,
                              json_pack("{so so sb so}", "symbol", json_text(target->name), "share",
                                        json_figure((double)target->count / executed), "promoted",
                                        target->promoted, "outcome", json_text(target->outcome)));
    }
    return targets;
}

static json_t *row_json(const struct pgolens_decision *decision)
{
    return must(json_pack("{so so so so so so so sb sb so so}", "kind", json_text(decision->kind),
                          "action", json_text(decision->action), "reason",
                          json_text(decision->reason), "line", json_count(decision->place.line),
                          "symbol", json_text(decision->function), "count",
                          json_count(decision->count), "percentile",
                          json_figure(pgolens_decision_figure(decision, "percentile")), "undone",
                          decision->undone, "changed", pgolens_changed_code(decision), "figures",
                          figures_json(decision), "targets", targets_json(decision)));
}

static void add_word(json_t *words, const char *word, const char *meaning)
{
    json_array_append_new(words, json_pack("{ss ss}", "name", word, "description", meaning));
}

json_t *report_decisions_json(struct report_sources *sources,
                              const struct pgolens_decision_list *list)
{
    json_t *rows = json_array(), *unchanged = json_array(), *kinds = json_array(),
           *actions = json_array();
    struct pgolens_call_totals totals = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_decision *decision = list->items[i].decision;
        json_array_append_new(
            pgolens_changed_code(decision) ? rows : unchanged,
            report_located(sources, row_json(decision), list->items[i].dump, decision->place.file));
        pgolens_total_calls(&totals, decision);
    }
    json_array_extend(rows, unchanged);
    json_decref(unchanged);
    for (const struct pgolens_kind_row *kind = pgolens_kinds; kind->word; kind++)
        add_word(kinds, kind->word, kind->meaning);
    for (const struct pgolens_action_row *action = pgolens_actions; action->word; action++)
        add_word(actions, action->word, action->meaning);
    return json_pack("{so so so so}", "rows", rows, "calls", call_totals_json(&totals), "kinds",
                     kinds, "actions", actions);
}
