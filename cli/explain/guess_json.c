#include "cli/explain/guess_json.h"

#include "cli/common/demangle.h"
#include "cli/common/memory.h"

static json_t *function_at_json(const struct pgolens_dump_function *function,
                                struct pgolens_place place)
{
    return must(json_pack("{so so so so}", "file", json_text(place.file), "line",
                          json_count(place.line), "function",
                          json_text(demangled(function->assembler_name)), "symbol",
                          json_text(function->assembler_name)));
}

json_t *heuristics_json(const struct pgolens_wrong_guess *guess)
{
    json_t *heuristics = json_array();
    for (size_t i = 0; i < guess->heuristic_count; i++)
        json_array_append_new(heuristics, json_text(guess->heuristics[i]));
    return heuristics;
}

static void describe_cause(json_t *json, const struct pgolens_wrong_guess *guess)
{
    json_object_set_new(json, "kind",
                        json_text(guess->kind == PGOLENS_GUESS_LOOP ? "loop" : "branch"));
    json_object_set_new(json, "heuristics", heuristics_json(guess));
    if (guess->towards)
        json_object_set_new(json, "towards",
                            json_pack("{so so so}", "file", json_text(guess->towards->place.file),
                                      "line", json_count(guess->towards->place.line), "block",
                                      json_count(guess->towards->index)));
}

json_t *finding_json(const struct pgolens_guess_list *list, const struct pgolens_bad_guess *finding)
{
    json_t *json = function_at_json(finding->function, finding->place);
    json_object_update_new(
        json,
        must(json_pack("{so so so so so so}", "guessed", json_figure(finding->guessed), "measured",
                       json_figure(finding->measured), "count", json_count(finding->count),
                       "misplaced", json_figure(finding->misplaced / list->time), "block",
                       json_count(finding->block), "sites", json_count(finding->sites))));
    json_object_set_new(json, "imagined", json_figure(finding->imagined / list->time));
    if (finding->guess)
        describe_cause(json, finding->guess);
    return json;
}

static json_t *loops_json(const struct pgolens_guess_list *list, const struct pgolens_blame *blame)
{
    json_t *loops = json_array();
    for (size_t i = 0; i < blame->loop_count; i++) {
        const struct pgolens_loop_trips *loop = &blame->loops[i];
        json_array_append_new(
            loops, must(json_pack(
                       "{so so so so so so so so sb}", "file", json_text(loop->place.file), "line",
                       json_count(loop->place.line), "block", json_count(loop->header), "depth",
                       json_count(loop->depth), "entries", json_count(loop->entries), "guessed",
                       json_figure(loop->guessed), "measured", json_figure(loop->measured), "share",
                       json_figure(loop->time / list->time), "wrong", loop->wrong)));
    }
    return loops;
}

json_t *listed_function_json(const struct pgolens_guess_list *list,
                             const struct pgolens_listed_function *listed)
{
    const struct pgolens_blame *blame = &listed->blame;
    json_t *json = function_at_json(listed->function, listed->function->place);
    json_object_update_new(
        json,
        must(json_pack("{so so so so so}", "overlap", json_figure(blame->overlap), "count",
                       json_count(blame->entries), "share", json_figure(blame->time / list->time),
                       "misplaced", json_figure(listed->misplaced / list->time), "loops",
                       loops_json(list, blame))));
    return json;
}

json_t *predictors_json(const struct pgolens_guess_list *list, size_t limit)
{
    json_t *predictors = json_array();
    for (size_t i = 0; i < list->predictor_count && i < limit; i++) {
        const struct pgolens_predictor *predictor = &list->predictors[i];
        json_array_append_new(
            predictors,
            must(json_pack("{so so so so so so so so}", "name", json_text(predictor->name),
                           "hit_rate", json_figure(predictor->hits / predictor->count),
                           "claimed_rate", json_figure(predictor->claimed_hits / predictor->count),
                           "weight", json_figure(predictor->count / list->votes), "count",
                           json_figure(predictor->count), "branches",
                           json_count(predictor->branches), "branches_right",
                           json_count(predictor->branches_right), "misplaced",
                           json_figure(predictor->misplaced / list->time))));
    }
    return predictors;
}
