/* For each function GCC writes: a title; with -details, the body with its guessed odds; the edge
   counters; the rows; the body again, with each block's successors; with -details, the votes. */
#include "lib/dump/stock_dump.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "lib/dump/text.h"
#include "lib/support/pool_append.h"
#include "lib/dump/stock_function.h"
#include "lib/support/whole_file.h"

enum part { PART_NONE, PART_GUESSED_BODY, PART_ROWS, PART_MEASURED_BODY, PART_VOTES };

struct reader {
    struct pgolens_dump *dump;
    struct pgolens_scan line;
    enum part part;
    struct pgolens_dump_function *function;
    struct pgolens_stock_function parts;
    void *scratch;
    uint32_t block;        /* that the body has reached; 0 before the first */
    uint32_t arms_to_come; /* of an `if` */
    bool in_successors, ran, any_ran, out_of_memory;
    const char *last_file;
};

static void *checked(struct reader *reader, void *memory)
{
    reader->out_of_memory |= !memory;
    return memory;
}

static const char *copy_text(struct reader *reader, const char *start, const char *end)
{
    size_t length = (size_t)(end - start);
    char *text = checked(reader, pgolens_pool_array(&reader->dump->storage, length + 1, 1));
    return text ? memcpy(text, start, length) : "";
}

static const char *find(const struct pgolens_scan *line, const char *words)
{
    return memmem(line->next, (size_t)(line->end - line->next), words, strlen(words));
}

/* Moves past the first WORDS in the line, if there are any. */
static bool skip_past(struct pgolens_scan *line, const char *words)
{
    const char *found = find(line, words);
    if (found)
        line->next = found + strlen(words);
    return found;
}

static bool at_digit(const struct pgolens_scan *line)
{
    return line->next < line->end && *line->next >= '0' && *line->next <= '9';
}

static void add_edge(struct reader *reader, struct pgolens_stock_edges *edges,
                     struct pgolens_stock_edge edge)
{
    struct pgolens_stock_edge *slot =
        checked(reader, PGOLENS_APPEND(&reader->scratch, edges->items, edges->count));
    if (slot)
        *slot = edge;
}

static void add_statement(struct reader *reader, struct pgolens_place place, uint32_t cost)
{
    struct pgolens_stock_function *parts = &reader->parts;
    struct pgolens_stock_statement *slot = checked(
        reader, PGOLENS_APPEND(&reader->scratch, parts->statements, parts->statement_count));
    if (slot)
        *slot = (struct pgolens_stock_statement){reader->block, place, cost};
}

/* "NAME (SYMBOL, funcdef_no=..." or, under -fdump-unnumbered and its like, "NAME (SYMBOL)". */
static void read_title(struct reader *reader)
{
    struct pgolens_dump *dump = reader->dump;
    const char *start = reader->line.next, *end = find(&reader->line, ", funcdef_no=");
    end = end ? end : memrchr(start, ')', (size_t)(reader->line.end - start));
    const char *open = end ? memrchr(start, '(', (size_t)(end - start)) : NULL;
    if (!open || open == start) {
        reader->line.failed = true;
        return;
    }
    reader->function =
        checked(reader, PGOLENS_APPEND(&dump->storage, dump->functions, dump->function_count));
    if (!reader->function)
        return;
    *reader->function =
        (struct pgolens_dump_function){.name = copy_text(reader, start, open - 1),
                                       .assembler_name = copy_text(reader, open + 1, end),
                                       .trained_as = "",
                                       .place = {dump->source, 0},
                                       .state = PGOLENS_PROFILE_MISSING};
    reader->part = PART_GUESSED_BODY;
}

/* Takes "[FILE:LINE:COLUMN]" or "[FILE:LINE:COLUMN discrim N]".  FILE may hold any character. */
static struct pgolens_place take_place(struct reader *reader)
{
    struct pgolens_scan rest = reader->line;
    if (!pgolens_scan_accept(&rest, "["))
        return (struct pgolens_place){"", 0};
    for (const char *file = rest.next; skip_past(&rest, ":");) {
        struct pgolens_scan numbers = rest;
        uint32_t line = pgolens_scan_index(&numbers);
        pgolens_scan_expect(&numbers, ":");
        pgolens_scan_index(&numbers);
        if (pgolens_scan_accept(&numbers, "discrim"))
            pgolens_scan_index(&numbers);
        pgolens_scan_expect(&numbers, "]");
        if (numbers.failed)
            continue;
        size_t length = (size_t)(rest.next - 1 - file);
        if (strlen(reader->last_file) != length || memcmp(reader->last_file, file, length) != 0)
            reader->last_file = copy_text(reader, file, file + length);
        reader->line = numbers;
        return (struct pgolens_place){reader->last_file, line};
    }
    return (struct pgolens_place){"", 0};
}

static bool starts_block(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    if (!pgolens_scan_accept(line, "<bb ") && !pgolens_scan_accept(line, ";;   basic block "))
        return false;
    reader->block = pgolens_scan_index(line);
    reader->in_successors = false;
    return true;
}

static void read_guessed_odds(struct reader *reader)
{
    struct pgolens_scan line = reader->line;
    uint32_t destination = pgolens_scan_index(&line);
    pgolens_scan_expect(&line, ">; [");
    double odds = pgolens_scan_real(&line) / 100;
    if (!line.failed && isfinite(odds))
        add_edge(reader, &reader->parts.odds,
                 (struct pgolens_stock_edge){reader->block, destination, odds});
}

static void read_guessed_body(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    if (starts_block(reader) || !reader->block)
        return;
    struct pgolens_place place = take_place(reader);
    if (pgolens_scan_accept(line, "goto <bb ")) {
        if (reader->arms_to_come > 0) {
            reader->arms_to_come--;
            read_guessed_odds(reader);
        }
    } else if (!pgolens_scan_accept(line, "#") && !pgolens_scan_accept(line, "else")) {
        reader->arms_to_come = pgolens_scan_accept(line, "if (") ? 2 : 0;
        if (place.line)
            add_statement(reader, place, 0);
    }
}

static void read_counter(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    struct pgolens_stock_edge edge = {.source = pgolens_scan_index(line)};
    pgolens_scan_expect(line, "to");
    edge.destination = pgolens_scan_index(line);
    pgolens_scan_expect(line, ", count:");
    edge.value = (double)pgolens_scan_signed(line);
    add_edge(reader, &reader->parts.counts, edge);
    reader->ran |= edge.value > 0;
    reader->part = PART_ROWS;
}

static void read_row(struct reader *reader)
{
    struct pgolens_dump_function *function = reader->function;
    struct pgolens_dump_block *block = checked(
        reader, PGOLENS_APPEND(&reader->dump->storage, function->blocks, function->block_count));
    if (!block)
        return;
    pgolens_scan_row(&reader->line, block);
    pgolens_scan_expect(&reader->line, "10"); /* a slip in GCC's format string */
    block->count = pgolens_scan_signed(&reader->line);
    reader->line.failed |= !isfinite(block->guessed) || !isfinite(block->feedback);
}

static void read_links(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    struct pgolens_stock_edges *successors = &reader->parts.successors;
    if (pgolens_scan_accept(line, "succ:"))
        reader->in_successors = true;
    else
        pgolens_scan_accept(line, "pred:");
    pgolens_scan_accept(line, "");
    if (pgolens_scan_accept(line, "ENTRY"))
        add_edge(reader, successors,
                 (struct pgolens_stock_edge){PGOLENS_ENTRY_BLOCK, reader->block, 0});
    else if (pgolens_scan_accept(line, "EXIT"))
        add_edge(reader, successors,
                 (struct pgolens_stock_edge){reader->block, PGOLENS_EXIT_BLOCK, 0});
    else if (reader->in_successors && at_digit(line))
        add_edge(reader, successors,
                 (struct pgolens_stock_edge){reader->block, pgolens_scan_index(line), 0});
}

/* The dump has no costs, so each statement that becomes code counts as 1. */
static bool becomes_code(struct pgolens_scan line)
{
    return line.next < line.end && line.end[-1] != ':' && !find(&line, "{CLOBBER") &&
           !pgolens_scan_accept(&line, "#") && !pgolens_scan_accept(&line, "//") &&
           !pgolens_scan_accept(&line, "goto <bb") && !pgolens_scan_accept(&line, "else");
}

static void read_measured_body(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    if (starts_block(reader) || !reader->block)
        return;
    if (pgolens_scan_accept(line, ";;"))
        read_links(reader);
    else if (pgolens_scan_accept(line, "}"))
        reader->part = PART_VOTES;
    else if (becomes_code(*line))
        add_statement(reader, (struct pgolens_place){"", 0}, 1);
}

/* "NAME heuristics of edge 4->6: 66.00%  exec 2000 (precise) hit 20 ...".  One that GCC did not
   use has a remark before the colon. */
static void read_vote(struct reader *reader)
{
    static const char marker[] = " heuristics of edge ";
    struct pgolens_stock_function *parts = &reader->parts;
    struct pgolens_scan line = reader->line;
    struct pgolens_stock_vote vote = {.taken = -1};
    if (!skip_past(&line, marker))
        return;
    const char *name_end = line.next - strlen(marker);
    vote.heuristic.source = pgolens_scan_index(&line);
    pgolens_scan_expect(&line, "->");
    vote.heuristic.destination = pgolens_scan_index(&line);
    pgolens_scan_expect(&line, ":");
    vote.heuristic.probability = fmin(fmax(pgolens_scan_real(&line) / 100, 0), 1);
    if (line.failed)
        return;
    if (skip_past(&line, " hit "))
        vote.taken = pgolens_scan_signed(&line);
    vote.heuristic.name = copy_text(reader, reader->line.next, name_end);
    struct pgolens_stock_vote *slot =
        checked(reader, PGOLENS_APPEND(&reader->scratch, parts->votes, parts->vote_count));
    if (slot)
        *slot = vote;
}

static void read_function_line(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    if (reader->part == PART_VOTES) {
        read_vote(reader);
    } else if (reader->part == PART_MEASURED_BODY) {
        read_measured_body(reader);
    } else if (pgolens_scan_accept(line, "Read edge from ")) {
        read_counter(reader);
    } else if (pgolens_scan_accept(line, "Basic block ") && find(line, " guessed freq:")) {
        read_row(reader);
    } else if (pgolens_scan_accept(line, "Profile feedback for function is ")) {
        if (pgolens_scan_accept(line, "available"))
            reader->function->state = reader->ran ? PGOLENS_PROFILE_RAN : PGOLENS_PROFILE_NEVER_RAN;
        reader->dump->profile_found |= reader->function->state != PGOLENS_PROFILE_MISSING;
        reader->part = PART_MEASURED_BODY;
        reader->block = 0;
    } else if (reader->part == PART_GUESSED_BODY) {
        read_guessed_body(reader);
    }
}

static bool end_function(struct reader *reader, struct pgolens_error *error)
{
    struct pgolens_dump_function *function = reader->function;
    bool whole = true;
    if (function && function->block_count)
        whole =
            pgolens_stock_function_finish(&reader->dump->storage, &reader->parts, function, error);
    pgolens_pool_free(&reader->scratch);
    *reader = (struct reader){.dump = reader->dump,
                              .line = reader->line,
                              .any_ran = reader->any_ran || reader->ran,
                              .last_file = reader->last_file};
    return whole;
}

static bool read_lines(struct reader *reader, struct pgolens_scan text, struct pgolens_error *error)
{
    struct pgolens_scan *line = &reader->line;
    for (size_t number = 1; pgolens_scan_line(&text, line); number++) {
        if (pgolens_scan_accept(line, "Symbol table:"))
            return end_function(reader, error);
        if (pgolens_scan_accept(line, ";; Function ")) {
            if (!end_function(reader, error))
                return false;
            read_title(reader);
        } else if (pgolens_scan_accept(line, "Setting hotness threshold to ")) {
            reader->dump->hot_threshold = (uint64_t)pgolens_scan_signed(line);
            reader->dump->gcc_threshold = reader->dump->hot_threshold;
        } else if (reader->part != PART_NONE) {
            read_function_line(reader);
        }
        if (reader->out_of_memory)
            return pgolens_out_of_memory(error);
        if (line->failed && text.next < text.end)
            return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "line %zu is malformed", number);
    }
    if (reader->dump->function_count || line->end == NULL)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the dump is empty or cut short");
    return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a dump of GCC's profile pass");
}

static bool has_rows(const struct pgolens_dump *dump)
{
    for (size_t i = 0; i < dump->function_count; i++)
        if (dump->functions[i].block_count)
            return true;
    return false;
}

bool pgolens_stock_dump_parse(const char *text, size_t size, const char *source,
                              struct pgolens_dump *dump, struct pgolens_error *error)
{
    *dump = (struct pgolens_dump){.directory = "",
                                  .compiler = "",
                                  .profile = "",
                                  .root = "",
                                  .summary = "",
                                  .packed = "",
                                  .staleness = {.trained_flags = "", .flags = ""}};
    struct reader reader = {.dump = dump, .last_file = ""};
    locale_t previous = pgolens_enter_c_locale();
    if (!previous)
        return pgolens_out_of_memory(error);
    dump->source = copy_text(&reader, source, source + strlen(source));
    bool whole = read_lines(&reader, pgolens_scan_text(text, size), error);
    pgolens_leave_c_locale(previous);
    pgolens_pool_free(&reader.scratch);
    if (whole && reader.any_ran && !has_rows(dump))
        whole = pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                             "it has no guessed frequencies: those take GCC 12 or later, "
                             "and " PGOLENS_STOCK_DUMP_FLAG);
    if (!whole)
        pgolens_dump_free(dump);
    return whole;
}

bool pgolens_stock_dump_read(const char *path, struct pgolens_dump *dump,
                             struct pgolens_error *error)
{
    char source[NAME_MAX + 1];
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    size_t length = strlen(name);
    length -= length > PGOLENS_STOCK_SUFFIX_LENGTH ? PGOLENS_STOCK_SUFFIX_LENGTH : 0;
    snprintf(source, sizeof source, "%.*s", (int)length, name);
    struct pgolens_bytes text = {0};
    bool whole = pgolens_load(path, &text, error) &&
                 pgolens_stock_dump_parse(text.data, text.size, source, dump, error);
    pgolens_bytes_free(&text);
    return whole;
}
