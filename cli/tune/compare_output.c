#include "cli/tune/compare_output.h"

#include <math.h>

#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

const char *const contender_titles[PGOLENS_CONTENDERS] = {"no profile", "stock PGO", "pgolens"};
static const char *const contender_keys[PGOLENS_CONTENDERS] = {"plain", "stock", "pgolens"};

static void print_as_json(const struct pgolens_comparison *comparison,
                          const struct workbench *bench)
{
    static const char *const differences[] = {
        [PGOLENS_NO_DIFFERENCE] = "none", [PGOLENS_FASTER] = "faster", [PGOLENS_SLOWER] = "slower"};
    json_t *builds = json_array(), *ratios = json_array();
    for (size_t i = 0; i < PGOLENS_CONTENDERS; i++) {
        uint64_t text = program_text_size(&bench->store, comparison->programs[i]);
        json_array_append_new(builds, json_pack("{ss so so}", "build", contender_keys[i], "median",
                                                json_figure(comparison->costs[i]), "text_bytes",
                                                text ? json_count(text) : json_null()));
    }
    for (const struct pgolens_match *match = comparison->matches;
         match < comparison->matches + PGOLENS_MATCHES; match++)
        json_array_append_new(
            ratios,
            json_pack("{ss ss so so so ss sb}", "build", contender_keys[match->build], "against",
                      contender_keys[match->base], "ratio", json_figure(match->ratio.median), "low",
                      json_figure(match->ratio.low), "high", json_figure(match->ratio.high),
                      "difference", differences[match->difference], "same_code", match->same_code));
    print_json(json_pack("{ss so so so}", "measure", measure_names[bench->measure], "rounds",
                         json_count(comparison->rounds), "builds", builds, "ratios", ratios));
}

static void print_builds(const struct pgolens_comparison *comparison, const struct workbench *bench)
{
    static const char *const titles[MEASURES] = {"wall time", "CPU time", "printed"};
    const struct column columns[] = {{"build", COLUMN_TEXT},
                                     {titles[bench->measure], COLUMN_NUMBER},
                                     {"text bytes", COLUMN_NUMBER},
                                     {0}};
    struct table *table = table_new(columns, PGOLENS_CONTENDERS);
    for (size_t i = 0; i < PGOLENS_CONTENDERS; i++) {
        uint64_t text = program_text_size(&bench->store, comparison->programs[i]);
        TABLE_ROW(
            table, contender_titles[i],
            keep_format(bench->measure == MEASURE_PRINTED ? "%g" : "%.4f s", comparison->costs[i]),
            text ? count_text(text) : "-");
    }
    print_heading("Medians of %u rounds", comparison->rounds);
    table_print(table);
}

static const char *finding(const struct pgolens_match *match)
{
    if (match->difference == PGOLENS_NO_DIFFERENCE)
        return match->same_code ? "no measurable difference: the same code"
                                : "no measurable difference";
    return keep_format("%.1f%% %s time", 100 * fabs(match->ratio.median - 1),
                       match->difference == PGOLENS_FASTER ? "less" : "more");
}

static void print_ratios(const struct pgolens_comparison *comparison)
{
    static const struct column columns[] = {{"build", COLUMN_TEXT},   {"against", COLUMN_TEXT},
                                            {"ratio", COLUMN_NUMBER}, {"95% interval", COLUMN_TEXT},
                                            {"finding", COLUMN_TEXT}, {0}};
    struct table *table = table_new(columns, PGOLENS_MATCHES);
    for (const struct pgolens_match *match = comparison->matches;
         match < comparison->matches + PGOLENS_MATCHES; match++)
        TABLE_ROW(table, contender_titles[match->build], contender_titles[match->base],
                  keep_format("%.3f", match->ratio.median),
                  keep_format("%.3f to %.3f", match->ratio.low, match->ratio.high), finding(match));
    print_heading("Ratios within each round");
    table_print(table);
}

void print_comparison(const struct pgolens_comparison *comparison, const struct workbench *bench,
                      bool json)
{
    if (json) {
        print_as_json(comparison, bench);
        return;
    }
    print_builds(comparison, bench);
    print_ratios(comparison);
}
