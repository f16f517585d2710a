/* pgolens guesses: where GCC's static estimate is furthest from the profile. */
#include <stdio.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/dump_tree.h"
#include "cli/explain/guess_json.h"
#include "cli/explain/guess_tables.h"
#include "cli/common/messages.h"

enum { KEY_BY = FIRST_OWN_KEY };
enum { SIDE_TABLE_ROWS = 5 };

static const struct view {
    const char *name;
    void (*print)(const struct pgolens_guess_list *list, size_t limit);
} views[] = {{"cause", print_wrong_causes},         {"block", print_misjudged_blocks},
             {"function", print_function_overlaps}, {"loop", print_loop_nests},
             {"heuristic", print_predictors},       {0}},
  *chosen_view;

static const char *take_option(int key, const char *value)
{
    (void)key;
    for (chosen_view = views; chosen_view->name; chosen_view++)
        if (!strcmp(value, chosen_view->name))
            return NULL;
    return "cause, block, function, loop or heuristic";
}

static bool is_wanted(const void *options, const char *directory, const char *file,
                      const char *symbol)
{
    return passes_filters_in(options, directory, file, symbol);
}

static json_t *findings_json(const struct pgolens_guess_list *list,
                             const struct pgolens_findings *findings, size_t limit)
{
    json_t *array = json_array();
    for (size_t i = 0; i < findings->count && i < limit; i++)
        json_array_append_new(array, finding_json(list, &findings->items[i]));
    return array;
}

static json_t *list_json(const struct pgolens_guess_list *list, size_t limit)
{
    json_t *functions = json_array();
    for (size_t i = 0; i < list->function_count && i < limit; i++)
        json_array_append_new(functions, listed_function_json(list, &list->functions[i]));
    return json_pack("{so so so so so so}", "guesses", findings_json(list, &list->causes, limit),
                     "hot_guessed_cold", findings_json(list, &list->hot_guessed_cold, limit),
                     "cold_guessed_hot", findings_json(list, &list->cold_guessed_hot, limit),
                     "overlap", json_figure(list->overlap), "functions", functions, "heuristics",
                     predictors_json(list, limit));
}

static void print_overview(const struct pgolens_guess_list *list, const struct options *options)
{
    size_t side_limit = options->top ? options->top : SIDE_TABLE_ROWS;
    print_wrong_causes(list, row_limit(options));
    print_misjudged_blocks(list, side_limit);
    print_function_overlaps(list, side_limit);
}

static int run(const struct options *options)
{
    struct dump_tree tree;
    struct pgolens_guess_list list;
    struct pgolens_guess_filter filter = {is_wanted, options};
    struct pgolens_error error;
    if (!load_dumps(options->arguments[0], DUMPS_OR_STOCK, &tree))
        return EXIT_BAD_INPUT;
    if (!pgolens_list_guesses(tree.dumps, tree.count, &filter, &list, &error)) {
        complain("%s", error.message);
        return EXIT_BAD_INPUT;
    }
    if (options->json)
        print_json(list_json(&list, row_limit(options)));
    else if (list.time <= 0)
        puts("Nothing to compare: no function in these dumps has counts.  "
             "'pgolens check' tells why.");
    else if (!list.function_count && !list.causes.count)
        puts("No function that ran passes the filters.");
    else if (chosen_view)
        chosen_view->print(&list, row_limit(options));
    else
        print_overview(&list, options);
    pgolens_guess_list_free(&list);
    return EXIT_FINE;
}

static struct command guesses = {
    .name = "guesses",
    .rank = RANK_GUESSES,
    .purpose = "where was GCC's guess most wrong?",
    .arguments = "DIR",
    .description =
        "Ranks the branches and loops that GCC guesses wrong without a profile, by how much "
        "execution each misplaces.  Reads the plugin's dumps under DIR, or those of stock GCC's "
        "-fdump-ipa-profile-details-lineno.",
    .example = "  pgolens guesses --top 10 build\n"
               "  pgolens guesses --by loop --function mainSort build",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes = TAKES_ALL,
    .own_options =
        (const struct argp_option[]){
            {"by", KEY_BY, "VIEW", 0,
             "Only one table: cause, block (hot or cold against the guess), function (overlap), "
             "loop (nests) or heuristic (GCC's predictors)",
             0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(guesses)
