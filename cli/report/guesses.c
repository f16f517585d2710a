#include "cli/report/guesses.h"

#include "cli/explain/guess_json.h"

/* Nobody pages further; `pgolens guesses` lists all. */
enum { MOST_FINDINGS = 5000 };

/* Where a branch went more often than guessed: [block, source, line], or [block] with no line. */
static json_t *way_json(struct report_sources *sources, const struct pgolens_dump *dump,
                        const struct pgolens_wrong_guess *guess)
{
    if (!guess || !guess->towards)
        return json_null();
    if (!guess->leads_to)
        return json_pack("[o]", json_count(guess->towards->index));
    return json_pack("[ooo]", json_count(guess->towards->index),
                     json_count(report_source_number(sources, dump, guess->leads_to->file)),
                     json_count(guess->leads_to->line));
}

json_t *report_findings_json(struct report_sources *sources, const struct pgolens_guess_list *list,
                             const struct pgolens_findings *findings)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < findings->count && i < MOST_FINDINGS; i++) {
        const struct pgolens_bad_guess *finding = &findings->items[i];
        json_t *row = report_located(sources, finding_json(list, finding), finding->dump,
                                     finding->place.file);
        json_object_del(row, "towards");
        json_object_set_new(row, "way", way_json(sources, finding->dump, finding->guess));
        json_array_append_new(rows, row);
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

/* Each is [block, source, line, guessed, measured, misplaced, imagined, heuristics, way]. */
static json_t *own_guesses_json(struct report_sources *sources, double time,
                                const struct pgolens_listed_function *listed)
{
    json_t *guesses = json_array();
    for (size_t i = 0; i < listed->blame.guess_count; i++) {
        const struct pgolens_wrong_guess *guess = &listed->blame.guesses[i];
        size_t source = report_source_number(sources, listed->dump, guess->place.file);
        json_array_append_new(
            guesses, json_pack("[ooooooooo]", json_count(guess->block), json_count(source),
                               json_count(guess->place.line), json_figure(guess->guessed),
                               json_figure(guess->measured), json_figure(guess->misplaced / time),
                               json_figure(guess->imagined / time), heuristics_json(guess),
                               way_json(sources, listed->dump, guess)));
    }
    return guesses;
}

json_t *report_functions_json(struct report_sources *sources, const struct pgolens_guess_list *list)
{
    json_t *functions = json_array();
    for (size_t i = 0; i < list->function_count; i++) {
        const struct pgolens_listed_function *listed = &list->functions[i];
        json_t *json = report_located(sources, listed_function_json(list, listed), listed->dump,
                                      listed->function->place.file);
        for (size_t j = 0; j < listed->blame.loop_count; j++)
            report_located(sources, json_array_get(json_object_get(json, "loops"), j), listed->dump,
                           listed->blame.loops[j].place.file);
        json_object_set_new(json, "blocks", blocks_json(sources, listed));
        json_object_set_new(json, "guesses", own_guesses_json(sources, list->time, listed));
        json_array_append_new(functions, json);
    }
    return functions;
}
