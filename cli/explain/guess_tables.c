#include "cli/explain/guess_tables.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/common/demangle.h"
#include "lib/dump/stock_dump.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"
#include "cli/common/table.h"
#include "cli/common/text.h"

/* A guess can invent more execution than the program has. */
static const char *misplaced_text(const struct pgolens_guess_list *list, double time)
{
    double share = time / list->time;
    return share > 1 ? keep_format("%.0f%%", share * 100) : share_text(share);
}

static const char *frequency_text(double frequency)
{
    if (isnan(frequency))
        return "-";
    if (frequency >= 100 && frequency < 1e15)
        return count_text((uint64_t)(frequency + 0.5));
    return keep_format(frequency >= 0.995 && frequency < 100 ? "%.1f" : "%.2g", frequency);
}

/* A stock dump may have no line numbers. */
static const char *block_place_text(const struct pgolens_dump *dump, struct pgolens_place place,
                                    uint32_t block)
{
    const char *text = place_text_in(dump->directory, place.file, place.line);
    return place.line ? text : keep_format("%s, block %u", text, block);
}

static const char *towards_text(const struct pgolens_bad_guess *cause)
{
    const struct pgolens_place *arm = cause->guess->leads_to;
    if (arm && strcmp(arm->file, cause->place.file) != 0)
        return place_text_in(cause->dump->directory, arm->file, arm->line);
    if (!arm || arm->line == cause->place.line)
        return keep_format("block %u", cause->guess->towards->index);
    return keep_format("line %u", arm->line);
}

static const char *cause_text(const struct pgolens_bad_guess *cause)
{
    const struct pgolens_wrong_guess *guess = cause->guess;
    const char *text = guess->measured > guess->guessed ? "too few trips" : "too many trips";
    if (guess->towards)
        text = keep_format("too seldom to %s", towards_text(cause));
    for (size_t i = 0; i < guess->heuristic_count; i++)
        text = keep_format("%s%s%s", text, i ? ", " : ", by ", guess->heuristics[i]);
    return cause->sites > 1 ? keep_format("%s; worst of %zu sites", text, cause->sites) : text;
}

void print_wrong_causes(const struct pgolens_guess_list *list, size_t limit)
{
    static const struct column columns[] = {
        {"misplaced", COLUMN_NUMBER}, {"kind", COLUMN_TEXT},    {"guessed", COLUMN_NUMBER},
        {"measured", COLUMN_NUMBER},  {"count", COLUMN_NUMBER}, {"place", COLUMN_PLACE},
        {"function", COLUMN_NAME},    {"guess", COLUMN_TEXT},   {0}};
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < list->causes.count && i < limit; i++) {
        const struct pgolens_bad_guess *cause = &list->causes.items[i];
        bool is_loop = cause->kind == PGOLENS_WRONG_LOOP;
        const char *(*figure_text)(double) = is_loop ? frequency_text : share_text;
        TABLE_ROW(table, misplaced_text(list, cause->misplaced), is_loop ? "loop" : "branch",
                  figure_text(cause->guessed), figure_text(cause->measured),
                  count_text(cause->count),
                  block_place_text(cause->dump, cause->place, cause->block),
                  cause->function->assembler_name, cause_text(cause));
    }
    table_total(table, list->causes.count);
    print_heading("Wrong guesses, by the share of execution that each misplaces");
    table_print(table);
    if (!list->causes.count)
        puts("None.");
}

static void print_blocks(const struct pgolens_guess_list *list, const char *heading,
                         const struct pgolens_findings *findings, size_t limit)
{
    static const struct column columns[] = {{"misplaced", COLUMN_NUMBER},
                                            {"guessed", COLUMN_NUMBER},
                                            {"measured", COLUMN_NUMBER},
                                            {"count", COLUMN_NUMBER},
                                            {"place", COLUMN_PLACE},
                                            {"function", COLUMN_NAME},
                                            {0}};
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < findings->count && i < limit; i++) {
        const struct pgolens_bad_guess *block = &findings->items[i];
        TABLE_ROW(table, misplaced_text(list, block->misplaced), frequency_text(block->guessed),
                  frequency_text(block->measured), count_text(block->count),
                  block_place_text(block->dump, block->place, block->block),
                  block->function->assembler_name);
    }
    table_total(table, findings->count);
    print_heading("%s (executions for each call)", heading);
    table_print(table);
    if (!findings->count)
        puts("None.");
}

void print_misjudged_blocks(const struct pgolens_guess_list *list, size_t limit)
{
    print_blocks(list, "Hot, but guessed cold", &list->hot_guessed_cold, limit);
    print_blocks(list, "Cold, but guessed hot", &list->cold_guessed_hot, limit);
}

void print_function_overlaps(const struct pgolens_guess_list *list, size_t limit)
{
    static const struct column columns[] = {{"misplaced", COLUMN_NUMBER},
                                            {"overlap", COLUMN_NUMBER},
                                            {"time", COLUMN_NUMBER},
                                            {"calls", COLUMN_NUMBER},
                                            {"place", COLUMN_PLACE},
                                            {"function", COLUMN_NAME},
                                            {0}};
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < list->function_count && i < limit; i++) {
        const struct pgolens_listed_function *listed = &list->functions[i];
        struct pgolens_place place = listed->function->place;
        TABLE_ROW(table, misplaced_text(list, listed->misplaced), share_text(listed->blame.overlap),
                  share_text(listed->blame.time / list->time), count_text(listed->blame.entries),
                  place_text_in(listed->dump->directory, place.file, place.line),
                  listed->function->assembler_name);
    }
    table_total(table, list->function_count);
    print_heading("Functions (guess and profile overlap by %s in the whole program)",
                  share_text(list->overlap));
    table_print(table);
}

static void print_loop_nest(const struct pgolens_guess_list *list,
                            const struct pgolens_listed_function *listed)
{
    static const struct column columns[] = {{"loop", COLUMN_PLACE},
                                            {"entries", COLUMN_NUMBER},
                                            {"guessed", COLUMN_NUMBER},
                                            {"measured", COLUMN_NUMBER},
                                            {"time", COLUMN_NUMBER},
                                            {"", COLUMN_TEXT},
                                            {0}};
    struct table *table = table_new(columns, SIZE_MAX);
    for (size_t i = 0; i < listed->blame.loop_count; i++) {
        const struct pgolens_loop_trips *loop = &listed->blame.loops[i];
        TABLE_ROW(table,
                  keep_format("%*s%s", 2 * ((int)loop->depth - 1), "",
                              block_place_text(listed->dump, loop->place, loop->header)),
                  count_text(loop->entries), frequency_text(loop->guessed),
                  frequency_text(loop->measured), share_text(loop->time / list->time),
                  loop->wrong ? "wrong" : "");
    }
    print_heading("Trips of the loops in %s", demangled(listed->function->assembler_name));
    table_print(table);
}

/* A nest is never cut: LIMIT only stops further functions. */
void print_loop_nests(const struct pgolens_guess_list *list, size_t limit)
{
    size_t rows = 0, left_out = 0;
    for (size_t i = 0; i < list->function_count; i++) {
        size_t loops = list->functions[i].blame.loop_count;
        if (loops && rows < limit)
            print_loop_nest(list, &list->functions[i]);
        else
            left_out += loops > 0;
        rows += loops;
    }
    if (left_out)
        printf("(%s more functions; --top N or --function shows them)\n", count_text(left_out));
    if (!rows)
        puts("No function that ran has a loop.");
}

void print_predictors(const struct pgolens_guess_list *list, size_t limit)
{
    static const struct column columns[] = {
        {"weight", COLUMN_NUMBER},  {"hit rate", COLUMN_NUMBER},
        {"claimed", COLUMN_NUMBER}, {"branches", COLUMN_NUMBER},
        {"right", COLUMN_NUMBER},   {"misplaced", COLUMN_NUMBER},
        {"heuristic", COLUMN_TEXT}, {0}};
    struct table *table = table_new(columns, limit);
    for (size_t i = 0; i < list->predictor_count; i++) {
        const struct pgolens_predictor *predictor = &list->predictors[i];
        TABLE_ROW(table, share_text(predictor->count / list->votes),
                  share_text(predictor->hits / predictor->count),
                  share_text(predictor->claimed_hits / predictor->count),
                  count_text(predictor->branches), count_text(predictor->branches_right),
                  misplaced_text(list, predictor->misplaced), predictor->name);
    }
    print_heading("GCC's predictors, by the executed branches that each guessed");
    table_print(table);
    if (!list->predictor_count)
        puts("None in these dumps.  Stock GCC names them under " PGOLENS_STOCK_DUMP_FLAG ".");
}
