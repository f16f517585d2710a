#include "cli/report/data.h"

#include <stdlib.h>
#include <string.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/explain/guess_json.h"
#include "cli/report/contexts.h"
#include "cli/report/curve.h"
#include "cli/report/decisions.h"
#include "cli/report/guesses.h"
#include "cli/report/names.h"
#include "cli/report/profile.h"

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
        !pgolens_list_decisions(tree->dumps, tree->written, tree->count, &decisions, &error)) {
        pgolens_guess_list_free(&guesses);
        complain("%s", error.message);
        return NULL;
    }
    struct report_sources sources = report_sources_new(tree, with_source);
    json_t *data =
        must(json_pack("{so so so so}", "build", build_json(directory, tree), "overlap",
                       json_figure(guesses.overlap), "heuristics",
                       predictors_json(&guesses, SIZE_MAX), "curve", report_curve_json(tree)));
    json_object_set_new(data, "guesses", report_findings_json(&sources, &guesses, &guesses.causes));
    json_object_set_new(data, "functions", report_functions_json(&sources, &guesses));
    json_object_set_new(data, "hot_guessed_cold",
                        report_findings_json(&sources, &guesses, &guesses.hot_guessed_cold));
    json_object_set_new(data, "cold_guessed_hot",
                        report_findings_json(&sources, &guesses, &guesses.cold_guessed_hot));
    json_object_set_new(data, "decisions", report_decisions_json(&sources, &decisions));
    json_object_set_new(data, "contexts", report_contexts_json(&sources));
    json_object_set_new(data, "profile", report_profile_json(&sources, directory));
    json_object_set_new(data, "names", report_names_json(data));
    json_object_set_new(data, "files", report_sources_finish(&sources));
    pgolens_guess_list_free(&guesses);
    pgolens_decision_list_free(&decisions);
    return data;
}
