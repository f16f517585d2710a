/* pgolens decisions: what was done at each site, and why. */
#include <math.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/explain/decision_json.h"
#include "cli/common/demangle.h"
#include "cli/common/dump_tree.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/project.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

enum { KEY_KIND = FIRST_OWN_KEY, KEY_ACTION };
enum { TARGETS_SHOWN = 5 };

static const char *only_kind, *only_action;

/* Any word is taken: a newer plugin may write kinds and actions that this command does not know. */
static const char *take_option(int key, const char *value)
{
    *(key == KEY_KIND ? &only_kind : &only_action) = value;
    return NULL;
}

static bool is_listed(const char *word, const struct pgolens_decision_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (!strcmp(word, list->items[i].decision->kind) ||
            !strcmp(word, list->items[i].decision->action))
            return true;
    return false;
}

/* The words for KEY_KIND or KEY_ACTION, as "a, b or c". */
static const char *words_for(int key)
{
    size_t count = key == KEY_KIND ? (size_t)PGOLENS_KIND_UNKNOWN : PGOLENS_ACTION_UNKNOWN;
    const char *words = "";
    for (size_t i = 0; i < count; i++)
        words = keep_format("%s%s%s", words,
                            i == 0          ? ""
                            : i + 1 < count ? ", "
                                            : " or ",
                            key == KEY_KIND ? pgolens_kinds[i].word : pgolens_actions[i].word);
    return words;
}

static bool check_words(const struct pgolens_decision_list *list)
{
    if (only_kind && pgolens_kind_named(only_kind) == PGOLENS_KIND_UNKNOWN &&
        !is_listed(only_kind, list))
        complain("--kind must be %s, not '%s'", words_for(KEY_KIND), only_kind);
    else if (only_action && pgolens_action_named(only_action) == PGOLENS_ACTION_UNKNOWN &&
             !is_listed(only_action, list))
        complain("--action must be %s, not '%s'", words_for(KEY_ACTION), only_action);
    else
        return true;
    return false;
}

static void filter(struct pgolens_decision_list *list, const struct options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_decision *decision = list->items[i].decision;
        if ((!only_kind || !strcmp(decision->kind, only_kind)) &&
            (!only_action || !strcmp(decision->action, only_action)) &&
            passes_filters_in(options, list->items[i].dump->directory, decision->place.file,
                              decision->function))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

static const char *figure_text(const struct pgolens_figure *figure)
{
    char *name = keep_format("%s", figure->name);
    const char *last_word = strrchr(figure->name, '_');
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    if (last_word && !strcmp(last_word, "_rate"))
        return keep_format("%s %s", name, share_text(figure->value));
    return keep_format(fabs(figure->value) < 1000 ? "%s %.3g" : "%s %.0f", name, figure->value);
}

static void remark_on_figures(struct table *table, const struct pgolens_decision *decision)
{
    const char *text = NULL;
    for (size_t i = 0; i < decision->figure_count; i++) {
        if (!strcmp(decision->figures[i].name, "percentile"))
            continue;
        const char *figure = figure_text(&decision->figures[i]);
        text = text ? keep_format("%s, %s", text, figure) : figure;
    }
    if (text)
        table_remark(table, keep_format("  %s", text));
}

static const char *outcome_text(const struct pgolens_decision *decision,
                                const struct pgolens_dump_target *target)
{
    if (pgolens_kind_named(decision->kind) != PGOLENS_KIND_CALL)
        return target->outcome;
    return keep_format("%s%s%s", target->promoted ? "promoted" : "left",
                       *target->outcome ? ", " : "", target->outcome);
}

static void remark_on_targets(struct table *table, const struct pgolens_decision *decision)
{
    double executed = fmax((double)pgolens_calls_executed(decision), 1);
    size_t hidden = 0;
    for (size_t i = 0; i < decision->target_count; i++) {
        const struct pgolens_dump_target *target = &decision->targets[i];
        if (i >= TARGETS_SHOWN && !target->promoted) {
            hidden++;
            continue;
        }
        table_remark(table,
                     keep_format("  %6s %s: %s", share_text((double)target->count / executed),
                                 demangled(target->name), outcome_text(decision, target)));
    }
    if (hidden)
        table_remark(table, keep_format("  and %zu more (--json lists all)", hidden));
}

static void print_sites(const struct pgolens_decision_list *list, size_t limit)
{
    static const struct column columns[] = {{"count", COLUMN_NUMBER},
                                            {"kind", COLUMN_TEXT},
                                            {"action", COLUMN_TEXT},
                                            {"percentile", COLUMN_NUMBER},
                                            {"place", COLUMN_PLACE},
                                            {"function", COLUMN_NAME},
                                            {0}};
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_decision *decision = list->items[i].decision;
        double percentile = pgolens_decision_figure(decision, "percentile");
        TABLE_ROW(table, count_text(decision->count), decision->kind,
                  keep_format("%s%s", decision->action, decision->undone ? " (undone)" : ""),
                  isnan(percentile) ? "" : keep_format("%g", percentile),
                  place_text_in(list->items[i].dump->directory, decision->place.file,
                                decision->place.line),
                  decision->function);
        if (i >= limit)
            continue;
        table_remark(table, keep_format("  %s", decision->reason));
        remark_on_figures(table, decision);
        remark_on_targets(table, decision);
    }
    print_heading("Decisions, most executed first");
    table_print(table);
}

static void print_tally(const struct pgolens_decision_list *list)
{
    static const struct column columns[] = {{"kind", COLUMN_TEXT},
                                            {"action", COLUMN_TEXT},
                                            {"sites", COLUMN_NUMBER},
                                            {"undone", COLUMN_NUMBER},
                                            {0}};
    struct tally {
        const struct pgolens_decision *first;
        size_t sites, undone;
    } *tallies = NULL;
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const struct pgolens_decision *decision = list->items[i].decision;
        size_t row = 0;
        while (row < count && (strcmp(tallies[row].first->kind, decision->kind) != 0 ||
                               strcmp(tallies[row].first->action, decision->action) != 0))
            row++;
        struct tally *tally = row < count ? &tallies[row] : KEEP_APPEND(tallies, count);
        *tally = (struct tally){decision, tally->sites + 1, tally->undone + decision->undone};
    }
    struct table *table = table_new(columns, SIZE_MAX);
    for (size_t i = 0; i < count; i++)
        TABLE_ROW(table, tallies[i].first->kind, tallies[i].first->action,
                  count_text(tallies[i].sites), count_text(tallies[i].undone));
    print_heading("In all");
    table_print(table);
}

static void print_call_totals(const struct pgolens_call_totals *totals)
{
    static const struct column columns[] = {{"percentile", COLUMN_TEXT},
                                            {"sites", COLUMN_NUMBER},
                                            {"promoted", COLUMN_NUMBER},
                                            {"calls", COLUMN_NUMBER},
                                            {"removed", COLUMN_NUMBER},
                                            {"of all calls", COLUMN_NUMBER},
                                            {0}};
    double executed = fmax((double)totals->all.executed, 1);
    struct table *table = table_new(columns, SIZE_MAX);
    for (size_t i = 0; i < PGOLENS_CALL_BANDS; i++) {
        const struct pgolens_call_total *band = &totals->bands[i];
        TABLE_ROW(table,
                  i + 1 < PGOLENS_CALL_BANDS ? keep_format("up to %g", pgolens_call_band_limits[i])
                                             : "beyond",
                  count_text(band->sites), count_text(band->promoted_sites),
                  count_text(band->executed), count_text(band->removed),
                  share_text((double)band->removed / executed));
    }
    print_heading("Indirect calls removed: %s of %s executed (%s)", count_text(totals->all.removed),
                  count_text(totals->all.executed),
                  share_text((double)totals->all.removed / executed));
    table_print(table);
}

static void explain_no_decisions(const struct dump_tree *tree, bool filtered)
{
    bool any_profile = false;
    for (size_t i = 0; i < tree->count; i++)
        any_profile |= tree->dumps[i].profile_found;
    if (filtered)
        puts("No decision passes the filters.");
    else if (any_profile)
        puts("No decisions: the dumps hold no indirect call or two-entry PHI to decide.");
    else
        puts("No decisions: no unit found its profile.  'pgolens check' tells why.");
}

static int run(const struct options *options)
{
    struct dump_tree tree;
    struct pgolens_decision_list list;
    struct pgolens_call_totals totals = {0};
    struct pgolens_error error;
    if (!load_dumps(options->arguments[0], 0, &tree))
        return EXIT_BAD_INPUT;
    if (!pgolens_list_decisions(tree.dumps, tree.written, tree.count, &list, &error)) {
        complain("%s", error.message);
        return EXIT_BAD_INPUT;
    }
    if (!check_words(&list)) {
        pgolens_decision_list_free(&list);
        return EXIT_BAD_INPUT;
    }
    size_t unfiltered_count = list.count;
    filter(&list, options);
    for (size_t i = 0; i < list.count; i++)
        pgolens_total_calls(&totals, list.items[i].decision);

    if (options->json) {
        json_t *decisions = json_array();
        for (size_t i = 0; i < list.count && i < row_limit(options); i++)
            json_array_append_new(decisions, decision_json(&list.items[i]));
        print_json(json_pack("{so so}", "decisions", decisions, "indirect_calls",
                             call_totals_json(&totals)));
    } else if (list.count == 0) {
        explain_no_decisions(&tree, unfiltered_count > 0);
    } else {
        print_sites(&list, row_limit(options));
        print_tally(&list);
        if (totals.all.sites)
            print_call_totals(&totals);
    }
    pgolens_decision_list_free(&list);
    return EXIT_FINE;
}

static struct command decisions = {
    .name = "decisions",
    .rank = RANK_DECISIONS,
    .purpose = "what was done at each site, and why?",
    .arguments = "DIR",
    .description = "Lists the decisions in the dumps under DIR, taken or refused, with their "
                   "reasons, and totals the indirect calls that promotion removed.",
    .example = "  pgolens decisions --kind call --action left --file parser.c build",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes = TAKES_ALL,
    .own_options =
        (const struct argp_option[]){
            {"kind", KEY_KIND, "KIND", 0, "Only this kind, such as call, select or inline", 0},
            {"action", KEY_ACTION, "ACTION", 0,
             "Only this action, such as promoted, select or left", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(decisions)
