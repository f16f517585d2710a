/* pgolens diff: whether two training runs look alike. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/demangle.h"
#include "cli/common/function_names.h"
#include "cli/common/json.h"
#include "lib/profiles/compare.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/profile_tree.h"
#include "cli/common/table.h"
#include "cli/common/text.h"
#include "cli/profiles/unit_pairs.h"

enum { KEY_WEIGHT = FIRST_OWN_KEY };

/* Below this, a difference is an error of rounding. */
#define LEAST_SIZE 1e-15

static enum pgolens_weight weight = PGOLENS_WEIGHT_TIME;

/* The largest differences of one kind. */
struct ranking {
    size_t count;
    struct pgolens_difference *items;
    double floor; /* none up to this size can be among them */
};

struct diff {
    const struct options *options;
    struct pgolens_comparison comparison;
    struct ranking rankings[PGOLENS_DIFFERENCE_KINDS];
    size_t limit;
    size_t shared_units, lone_units[2], unmapped_units;
    const char *profile; /* of the units being compared */
};

static const char *take_option(int key, const char *value)
{
    (void)key;
    return take_weight(value, &weight);
}

static int by_size(const void *left, const void *right)
{
    const struct pgolens_difference *a = left, *b = right;
    if (a->size != b->size)
        return a->size < b->size ? 1 : -1;
    int order = strcmp(a->file, b->file);
    return order ? order : (a->line > b->line) - (a->line < b->line);
}

static void trim(struct ranking *ranking, size_t limit)
{
    if (ranking->count > 1)
        qsort(ranking->items, ranking->count, sizeof *ranking->items, by_size);
    if (ranking->count > limit) {
        ranking->count = limit;
        ranking->floor = ranking->items[limit - 1].size;
    }
}

static void collect(void *context, const struct pgolens_difference *reported)
{
    struct diff *diff = context;
    struct ranking *ranking = &diff->rankings[reported->kind];
    struct pgolens_difference difference = *reported;
    if (difference.size <= ranking->floor || difference.size < LEAST_SIZE)
        return;
    const struct known_function *known =
        *difference.function ? NULL : known_function(difference.ident);
    if (known) {
        difference.function = known->symbol;
        difference.file = known->place.file;
        difference.line = known->place.line;
    }
    difference.file = *difference.file ? difference.file : diff->profile;
    if (!passes_filters(diff->options, difference.file, difference.function))
        return;
    difference.file = keep_format("%s", difference.file);
    difference.function = keep_format("%s", difference.function);
    struct pgolens_difference *item = KEEP_APPEND(ranking->items, ranking->count);
    *item = difference;
    if (ranking->count / 2 > diff->limit)
        trim(ranking, diff->limit);
}

static void count_units(struct diff *diff, const struct pgolens_unit *const units[2])
{
    const struct pgolens_unit *mapped = units[0] && units[0]->has_map ? units[0] : units[1];
    if (!units[0] && !units[1])
        return;
    if (units[0] && units[1])
        diff->shared_units++;
    else
        diff->lone_units[units[1] != NULL]++;
    if (mapped && mapped->has_map)
        learn_from_map(&mapped->map);
    else
        diff->unmapped_units++;
}

static void visit_pairs(struct diff *diff, const struct unit_pairs *pairs, bool weighing)
{
    for (size_t i = 0; i < pairs->groups.count; i++) {
        struct pgolens_unit storage[2];
        const struct pgolens_unit *units[2];
        diff->profile = read_pair(pairs, i, storage, units);
        if (weighing)
            count_units(diff, units);
        bool done = weighing ? pgolens_comparison_weigh(&diff->comparison, units)
                             : pgolens_comparison_add(&diff->comparison, units);
        must(done ? diff : NULL);
        pgolens_unit_free(&storage[0]);
        pgolens_unit_free(&storage[1]);
        progress(weighing ? "weighing profiles" : "comparing profiles", i + 1, pairs->groups.count);
    }
}

/* Rounded, so that a profile overlaps itself by exactly 1. */
static double overlap_of(const struct diff *diff)
{
    return fmin(round(diff->comparison.overlap * 1e9) / 1e9, 1);
}

static const char *target_name(uint32_t ident, const char *(*demangle)(const char *))
{
    const struct known_function *known = known_function(ident);
    return name_or_ident(known ? demangle(known->symbol) : "", ident);
}

static json_t *ranking_json(const struct ranking *ranking)
{
    json_t *array = json_array();
    for (size_t i = 0; i < ranking->count; i++) {
        const struct pgolens_difference *item = &ranking->items[i];
        json_t *row = must(json_pack(
            "{so so so so so so}", "file", json_text(item->file), "line", json_count(item->line),
            "function", json_text(name_or_ident(demangled(item->function), item->ident)), "a",
            json_figure(item->shares[0]), "b", json_figure(item->shares[1]), "difference",
            json_figure(item->size)));
        if (item->kind == PGOLENS_DIFFERENT_BRANCH)
            json_object_set_new(row, "to_line", json_count(item->target));
        if (item->kind == PGOLENS_DIFFERENT_CALL)
            json_object_set_new(row, "target", json_text(target_name(item->target, demangled)));
        json_array_append_new(array, row);
    }
    return array;
}

static void print_as_json(const struct diff *diff)
{
    print_json(json_pack("{so s{so so so} so so so so}", "overlap", json_figure(overlap_of(diff)),
                         "units", "both", json_count(diff->shared_units), "only_a",
                         json_count(diff->lone_units[0]), "only_b", json_count(diff->lone_units[1]),
                         "changed_functions", json_count(diff->comparison.changed_functions),
                         "functions", ranking_json(&diff->rankings[PGOLENS_DIFFERENT_FUNCTION]),
                         "branches", ranking_json(&diff->rankings[PGOLENS_DIFFERENT_BRANCH]),
                         "calls", ranking_json(&diff->rankings[PGOLENS_DIFFERENT_CALL])));
}

static const char *detail_of(const struct pgolens_difference *item)
{
    if (item->kind == PGOLENS_DIFFERENT_FUNCTION)
        return share_text(item->size);
    return item->kind == PGOLENS_DIFFERENT_BRANCH ? keep_format("%u", item->target)
                                                  : target_name(item->target, demangled_briefly);
}

static void print_ranking(const struct ranking *ranking, const char *title, struct column detail)
{
    const struct column columns[] = {{"in A", COLUMN_NUMBER}, {"in B", COLUMN_NUMBER},   detail,
                                     {"place", COLUMN_PLACE}, {"function", COLUMN_NAME}, {0}};
    struct table *table = table_new(columns, SIZE_MAX);
    for (size_t i = 0; i < ranking->count; i++) {
        const struct pgolens_difference *item = &ranking->items[i];
        TABLE_ROW(table, share_text(item->shares[0]), share_text(item->shares[1]), detail_of(item),
                  place_text(item->file, item->line), name_or_ident(item->function, item->ident));
    }
    if (ranking->count > 0)
        print_heading("%s", title);
    table_print(table);
}

static void print_as_text(const struct diff *diff)
{
    print_heading("Overlap: %s", share_text(overlap_of(diff)));
    printf("Units: %s in both, %s only in A, %s only in B\n", count_text(diff->shared_units),
           count_text(diff->lone_units[0]), count_text(diff->lone_units[1]));
    if (diff->comparison.changed_functions > 0)
        printf("Functions with another control flow in B, which overlap nowhere: %s\n",
               count_text(diff->comparison.changed_functions));
    if (diff->unmapped_units > 0)
        printf("Units trained without -fplugin=pgolens, whose branches are unknown: %s\n",
               count_text(diff->unmapped_units));
    print_ranking(&diff->rankings[PGOLENS_DIFFERENT_FUNCTION],
                  "Functions that differ most, with their shares of execution",
                  (struct column){"overlap lost", COLUMN_NUMBER});
    print_ranking(&diff->rankings[PGOLENS_DIFFERENT_BRANCH], "Branches that differ most",
                  (struct column){"to line", COLUMN_NUMBER});
    print_ranking(&diff->rankings[PGOLENS_DIFFERENT_CALL], "Call targets that differ most",
                  (struct column){"target", COLUMN_NAME});
}

static int run(const struct options *options)
{
    struct unit_pairs pairs;
    struct diff diff = {.options = options,
                        .comparison = {weight, collect, &diff},
                        .limit = row_limit(&(struct options){.top = options->top})};
    if (!pair_units(options->arguments, &pairs))
        return EXIT_BAD_INPUT;
    visit_pairs(&diff, &pairs, true);
    for (int side = 0; side < 2; side++) {
        if (diff.shared_units + diff.lone_units[side] == 0) {
            explain_no_sound_profile(options->arguments[side]);
            return EXIT_BAD_INPUT;
        }
        if (diff.unmapped_units > 0)
            learn_from_dumps(options->arguments[side]);
    }
    visit_pairs(&diff, &pairs, false);
    for (size_t kind = 0; kind < PGOLENS_DIFFERENCE_KINDS; kind++)
        trim(&diff.rankings[kind], diff.limit);
    if (options->json)
        print_as_json(&diff);
    else
        print_as_text(&diff);
    return EXIT_FINE;
}

static struct command diff = {
    .name = "diff",
    .rank = RANK_DIFF,
    .purpose = "does training look like production?",
    .arguments = "A B",
    .description = "Compares the profiles under A and B by shares of execution, so the length of a "
                   "run does not matter.  Gives their overlap, and the functions, branches and "
                   "call targets that differ most (20 of each, also with --json, unless --top is "
                   "given).",
    .example = "  pgolens diff runs/training runs/production",
    .min_arguments = 2,
    .max_arguments = 2,
    .takes = TAKES_ALL,
    .own_options = (const struct argp_option[]){WEIGHT_OPTION(KEY_WEIGHT), {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(diff)
