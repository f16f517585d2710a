#include "cli/report/data.h"

#include <stdlib.h>
#include <string.h>

#include "cli/explain/decision_json.h"
#include "cli/explain/guess_json.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/report/contexts.h"
#include "cli/report/curve.h"
#include "cli/report/remarks.h"
#include "cli/report/sources.h"

/* Nobody pages further; `pgolens guesses` lists all. */
enum { MOST_FINDINGS = 5000 };

/* Ties JSON, which has a `line` of FILE, to its source and to its unit. */
static json_t *located(struct report_sources *sources, json_t *json,
                       const struct pgolens_dump *dump, const char *file)
{
    json_object_set_new(json, "source", json_count(report_source_number(sources, dump, file)));
    json_object_set_new(json, "dump", json_count((uint64_t)(dump - sources->tree->dumps)));
    return json;
}

static json_t *findings_json(struct report_sources *sources, const struct pgolens_guess_list *list,
                             const struct pgolens_findings *findings)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < findings->count && i < MOST_FINDINGS; i++) {
        const struct pgolens_finding *finding = &findings->items[i];
        json_array_append_new(rows, located(sources, finding_json(list, finding), finding->dump,
                                            finding->place.file));
    }
    return json_pack("{so so}", "rows", rows, "total", json_count(findings->count));
}

/* Each is [index, guessed, count, cost, source, line]: a build has very many. */
static json_t *blocks_json(struct report_sources *sources,
                           const struct pgolens_listed_function *listed)
{
    json_t *blocks = json_array();
    for (size_t i = 0; i < listed->function->block_count; i++) {
        const struct pgolens_dump_block *block = &listed->function->blocks[i];
        if (!pgolens_block_cost(block))
            continue;
        size_t source = report_source_number(sources, listed->dump, block->place.file);
        json_array_append_new(blocks, json_pack("[oooooo]", json_count(block->index),
                                                json_figure(block->guessed),
                                                json_count(pgolens_sound_count(block->count)),
                                                json_count(pgolens_block_cost(block)),
                                                json_count(source), json_count(block->place.line)));
    }
    return blocks;
}

static json_t *functions_json(struct report_sources *sources, const struct pgolens_guess_list *list)
{
    json_t *functions = json_array();
    for (size_t i = 0; i < list->function_count; i++) {
        const struct pgolens_listed_function *listed = &list->functions[i];
        json_t *json = located(sources, listed_function_json(list, listed), listed->dump,
                               listed->function->place.file);
        for (size_t j = 0; j < listed->blame.loop_count; j++)
            located(sources, json_array_get(json_object_get(json, "loops"), j), listed->dump,
                    listed->blame.loops[j].place.file);
        json_object_set_new(json, "blocks", blocks_json(sources, listed));
        json_array_append_new(functions, json);
    }
    return functions;
}

static json_t *decisions_json(struct report_sources *sources,
                              const struct pgolens_decision_list *list)
{
    json_t *rows = json_array();
    struct pgolens_call_totals totals = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_decision *decision = list->items[i].decision;
        json_t *json = located(sources, decision_json(&list->items[i]), list->items[i].dump,
                               decision->place.file);
        json_t *figures = json_array();
        for (size_t j = 0; j < decision->figure_count; j++)
            json_array_append_new(figures, json_pack("[oo]", json_text(decision->figures[j].name),
                                                     json_figure(decision->figures[j].value)));
        json_object_set_new(json, "figures", figures);
        json_array_append_new(rows, json);
        pgolens_total_calls(&totals, decision);
    }
    return json_pack("{so so}", "rows", rows, "calls", call_totals_json(&totals));
}

static json_t *build_json(const char *directory, const struct dump_tree *tree)
{
    size_t units = 0, profiled = 0;
    for (size_t i = 0; i < tree->count; i++)
        if (tree->dumps[i].function_count) { /* not a link, or a unit of data alone */
            units++;
            profiled += tree->dumps[i].profile_found;
        }
    char *path = realpath(directory, NULL);
    json_t *json =
        json_pack("{so so so so ss}", "name", json_text(basename(path ? path : directory)),
                  "compiler", json_text(tree->dumps[0].compiler), "units", json_count(units),
                  "profiled_units", json_count(profiled), "pgolens", PGOLENS_VERSION);
    free(path);
    return json;
}

json_t *report_data(const char *directory, const struct dump_tree *tree, bool with_source)
{
    struct pgolens_guess_list guesses;
    struct pgolens_decision_list decisions;
    struct pgolens_error error;
    if (!pgolens_list_guesses(tree->dumps, tree->count, NULL, &guesses, &error) ||
        !pgolens_list_decisions(tree->dumps, tree->count, &decisions, &error)) {
        pgolens_guess_list_free(&guesses);
        complain("%s", error.message);
        return NULL;
    }
    struct report_sources sources = report_sources_new(tree, with_source);
    json_t *data = must(json_pack(
        "{so so so so so}", "build", build_json(directory, tree), "remarks",
        report_remarks_json(directory, tree), "overlap", json_figure(guesses.overlap), "heuristics",
        predictors_json(&guesses, SIZE_MAX), "curve", report_curve_json(tree)));
    json_object_set_new(data, "guesses", findings_json(&sources, &guesses, &guesses.causes));
    json_object_set_new(data, "functions", functions_json(&sources, &guesses));
    json_object_set_new(data, "hot_guessed_cold",
                        findings_json(&sources, &guesses, &guesses.hot_guessed_cold));
    json_object_set_new(data, "cold_guessed_hot",
                        findings_json(&sources, &guesses, &guesses.cold_guessed_hot));
    json_object_set_new(data, "decisions", decisions_json(&sources, &decisions));
    json_object_set_new(data, "contexts", report_contexts_json(tree));
    json_object_set_new(data, "files", report_sources_finish(&sources));
    pgolens_guess_list_free(&guesses);
    pgolens_decision_list_free(&decisions);
    return data;
}
