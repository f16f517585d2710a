/* Reads a dump.  Lines of an unknown kind, and words after the known ones, are skipped. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "lib/dump/text.h"
#include "pgolens/percent.h"
#include "lib/support/pool_append.h"
#include "lib/support/whole_file.h"

struct reader {
    struct pgolens_dump *dump;
    struct pgolens_scan line;
    struct pgolens_dump_function *function;
    struct pgolens_decision *decision;
    size_t detail_count;
    struct pgolens_scan last_file_text; /* most places repeat the file of the one before */
    const char *last_file;
    bool out_of_memory;
};

static void *checked(struct reader *reader, void *memory)
{
    reader->out_of_memory |= !memory;
    return memory;
}

#define APPEND(reader, array, count)                                                               \
    checked(reader, PGOLENS_APPEND(&(reader)->dump->storage, array, count))

/* Takes the text up to END, undoing its escapes. */
static const char *take_text(struct reader *reader, const char *end)
{
    struct pgolens_scan *line = &reader->line;
    line->failed |= !end;
    if (line->failed)
        return "";
    size_t room = (size_t)(end - line->next) + 1;
    char *text = checked(reader, pgolens_pool_array(&reader->dump->storage, room, 1));
    for (char *out = text; text && line->next < end; out++) {
        *out = *line->next++;
        if (*out == '\\' && end - line->next >= 3 && *line->next == 'x') {
            struct pgolens_scan code = {line->next + 1, line->next + 3, false};
            *out = (char)pgolens_scan_unsigned(&code, 16);
            line->next += 3;
        }
    }
    return text ? text : "";
}

static size_t remaining(const struct reader *reader)
{
    return (size_t)(reader->line.end - reader->line.next);
}

static const char *take_quoted(struct reader *reader)
{
    pgolens_scan_expect(&reader->line, "\"");
    const char *text = take_text(reader, memchr(reader->line.next, '"', remaining(reader)));
    pgolens_scan_expect(&reader->line, "\"");
    return text;
}

static struct pgolens_place take_place(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line, *last = &reader->last_file_text;
    pgolens_scan_expect(line, "at ");
    const char *colon = memrchr(line->next, ':', remaining(reader));
    if (colon && reader->last_file && colon - line->next == last->end - last->next &&
        !memcmp(line->next, last->next, (size_t)(colon - line->next))) {
        line->next = colon;
    } else {
        *last = (struct pgolens_scan){line->next, colon, false};
        reader->last_file = take_text(reader, colon);
    }
    pgolens_scan_expect(line, ":");
    return (struct pgolens_place){reader->last_file, pgolens_scan_index(line)};
}

static uint32_t index_after(struct reader *reader, const char *words)
{
    pgolens_scan_expect(&reader->line, words);
    return pgolens_scan_index(&reader->line);
}

static uint64_t count_after(struct reader *reader, const char *words)
{
    pgolens_scan_expect(&reader->line, words);
    return pgolens_scan_unsigned(&reader->line, 10);
}

static double take_probability(struct reader *reader)
{
    double percent = pgolens_scan_real(&reader->line);
    pgolens_scan_expect(&reader->line, "%");
    return percent > 0 ? (percent < 100 ? percent / 100 : 1) : 0;
}

static double take_frequency(struct reader *reader)
{
    double frequency = pgolens_scan_real(&reader->line);
    return isfinite(frequency) ? frequency : 0;
}

static unsigned take_one_of(struct reader *reader, const char *const *words, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (pgolens_scan_accept(&reader->line, words[i]))
            return i;
    reader->line.failed = true;
    return 0;
}

static void read_cutoff(struct reader *reader)
{
    struct pgolens_dump *dump = reader->dump;
    struct pgolens_dump_cutoff *cutoff = APPEND(reader, dump->cutoffs, dump->cutoff_count);
    if (!cutoff)
        return;
    cutoff->name = take_quoted(reader);
    cutoff->percent = (uint32_t)(take_probability(reader) * PGOLENS_PERCENT_ALL + 0.5);
    cutoff->min_count = pgolens_scan_accept(&reader->line, ": selects nothing")
                            ? UINT64_MAX
                            : count_after(reader, ": counts from");
}

static void read_staleness_line(struct reader *reader, struct pgolens_dump_staleness *staleness)
{
    struct pgolens_scan *line = &reader->line;
    if (pgolens_scan_accept(line, "since training the source is ")) {
        staleness->source_known = true;
        staleness->source_changed = pgolens_scan_accept(line, "edited");
    } else if (pgolens_scan_accept(line, "flags ")) {
        staleness->flags = take_quoted(reader);
        pgolens_scan_expect(line, ", but trained with");
        staleness->trained_flags = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "execution exact ")) {
        staleness->exact = take_probability(reader);
        pgolens_scan_expect(line, "inferred");
        staleness->inferred = take_probability(reader);
        pgolens_scan_expect(line, "lost");
        staleness->lost = take_probability(reader);
        pgolens_scan_expect(line, "of");
        staleness->weight = take_frequency(reader);
    } else if (pgolens_scan_accept(line, "stale ")) {
        struct pgolens_dump_stale *function =
            APPEND(reader, staleness->functions, staleness->function_count);
        if (!function)
            return;
        function->lost = take_one_of(reader, (const char *const[]){"inferred", "lost"}, 2);
        function->share = take_probability(reader);
        function->assembler_name = take_quoted(reader);
    }
}

static void read_header_line(struct reader *reader)
{
    struct pgolens_dump *dump = reader->dump;
    struct pgolens_scan *line = &reader->line;
    if (pgolens_scan_accept(line, "source ")) {
        dump->source = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "directory ")) {
        dump->directory = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "compiler ")) {
        dump->compiler = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "stage ")) {
        dump->stage = take_one_of(reader, pgolens_stage_words, PGOLENS_STAGES);
    } else if (pgolens_scan_accept(line, "profile ")) {
        dump->profile = take_quoted(reader);
        dump->profile_found = pgolens_scan_accept(line, "found");
    } else if (pgolens_scan_accept(line, "unit ")) {
        dump->unit = pgolens_scan_unsigned(line, 16);
    } else if (pgolens_scan_accept(line, "root ")) {
        dump->root = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "summary ")) {
        dump->summary = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "threshold ")) {
        dump->hot_threshold = pgolens_scan_unsigned(line, 10);
        dump->gcc_threshold = count_after(reader, "in force,");
    } else if (pgolens_scan_accept(line, "cutoff ")) {
        read_cutoff(reader);
    } else if (pgolens_scan_accept(line, "note ")) {
        const char **note = APPEND(reader, dump->notes, dump->note_count);
        if (note)
            *note = take_quoted(reader);
    } else if (pgolens_scan_accept(line, "linked ")) {
        uint64_t *unit = APPEND(reader, dump->linked, dump->linked_count);
        if (unit)
            *unit = pgolens_scan_unsigned(line, 16);
    } else if (pgolens_scan_accept(line, "partial training")) {
        dump->partial_training = true;
    } else if (pgolens_scan_accept(line, "packed ")) {
        dump->packed = take_quoted(reader);
    } else {
        read_staleness_line(reader, &dump->staleness);
    }
}

static void read_function(struct reader *reader)
{
    struct pgolens_dump *dump = reader->dump;
    struct pgolens_dump_function *function = APPEND(reader, dump->functions, dump->function_count);
    reader->function = function;
    reader->detail_count = 0;
    const char *start = reader->line.next;
    const char *close = memmem(start, remaining(reader), ") at ", 5);
    const char *open = close ? memrchr(start, '(', (size_t)(close - start)) : NULL;
    if (!function || !open || open == start) {
        reader->line.failed = true;
        return;
    }
    function->trained_as = "";
    function->name = take_text(reader, open - 1);
    pgolens_scan_expect(&reader->line, "(");
    function->assembler_name = take_text(reader, close);
    pgolens_scan_expect(&reader->line, ")");
    function->place = take_place(reader);
}

static void read_row(struct reader *reader, struct pgolens_dump_function *function)
{
    struct pgolens_dump_block *block = APPEND(reader, function->blocks, function->block_count);
    if (!block)
        return;
    pgolens_scan_row(&reader->line, block);
    block->count = pgolens_scan_signed(&reader->line);
    block->place = take_place(reader);
}

/* Details come in the order of the rows. */
static void read_detail(struct reader *reader, struct pgolens_dump_function *function)
{
    size_t row = reader->detail_count++;
    uint32_t index = pgolens_scan_index(&reader->line);
    if (row >= function->block_count || function->blocks[row].index != index) {
        reader->line.failed = true;
        return;
    }
    struct pgolens_dump_block *block = &function->blocks[row];
    block->cost = index_after(reader, "cost");
    block->loop = index_after(reader, "loop");
    pgolens_scan_expect(&reader->line, "freq");
    block->guessed = take_frequency(reader);
    block->feedback = take_frequency(reader);
}

static void read_heuristic(struct reader *reader, struct pgolens_dump_function *function)
{
    struct pgolens_dump_heuristic *vote =
        APPEND(reader, function->heuristics, function->heuristic_count);
    if (!vote)
        return;
    vote->name = take_quoted(reader);
    vote->source = index_after(reader, "gives");
    vote->destination = index_after(reader, "->");
    vote->probability = take_probability(reader);
}

static void read_edge(struct reader *reader, struct pgolens_dump_function *function)
{
    struct pgolens_dump_edge *edge = APPEND(reader, function->edges, function->edge_count);
    if (!edge)
        return;
    edge->source = pgolens_scan_index(&reader->line);
    edge->destination = index_after(reader, "->");
    pgolens_scan_expect(&reader->line, "guess");
    edge->guessed = take_probability(reader);
    pgolens_scan_expect(&reader->line, "count");
    edge->count = pgolens_scan_signed(&reader->line);
    edge->abnormal = pgolens_scan_accept(&reader->line, "abnormal");
}

static void read_loop(struct reader *reader, struct pgolens_dump_function *function)
{
    struct pgolens_dump_loop *loop = APPEND(reader, function->loops, function->loop_count);
    if (!loop)
        return;
    loop->number = pgolens_scan_index(&reader->line);
    loop->parent = index_after(reader, "parent");
    loop->header = index_after(reader, "header");
    loop->place = take_place(reader);
}

static void read_function_line(struct reader *reader, struct pgolens_dump_function *function)
{
    struct pgolens_scan *line = &reader->line;
    if (pgolens_scan_accept(line, "Basic block ")) {
        read_row(reader, function);
    } else if (pgolens_scan_accept(line, "detail ")) {
        read_detail(reader, function);
    } else if (pgolens_scan_accept(line, "edge ")) {
        read_edge(reader, function);
    } else if (pgolens_scan_accept(line, "heuristic ")) {
        read_heuristic(reader, function);
    } else if (pgolens_scan_accept(line, "loop ")) {
        read_loop(reader, function);
    } else if (pgolens_scan_accept(line, "function ")) {
        function->ident = pgolens_scan_index(line);
        function->state = take_one_of(reader, pgolens_profile_state_words, PGOLENS_PROFILE_STATES);
        function->moved = pgolens_scan_accept(line, ", and has moved since");
        function->inferred = pgolens_scan_accept(line, ", inferred with");
        if (function->inferred)
            function->matched = take_probability(reader);
    } else if (pgolens_scan_accept(line, "trained as ")) {
        function->trained_as = take_quoted(reader);
        pgolens_scan_expect(line, "in unit");
        function->trained_in = pgolens_scan_unsigned(line, 16);
    }
}

static void read_decision(struct reader *reader)
{
    struct pgolens_dump *dump = reader->dump;
    struct pgolens_decision *decision = APPEND(reader, dump->decisions, dump->decision_count);
    reader->decision = decision;
    if (!decision)
        return;
    decision->reason = "";
    decision->kind = take_quoted(reader);
    pgolens_scan_expect(&reader->line, "action");
    decision->action = take_quoted(reader);
    decision->undone = pgolens_scan_accept(&reader->line, "undone");
    decision->count = count_after(reader, "count");
    pgolens_scan_expect(&reader->line, "in");
    decision->function = take_quoted(reader);
    decision->place = take_place(reader);
}

static void read_target(struct reader *reader, struct pgolens_decision *decision)
{
    struct pgolens_dump_target *target = APPEND(reader, decision->targets, decision->target_count);
    if (!target)
        return;
    target->name = take_quoted(reader);
    target->count = count_after(reader, "count");
    target->promoted = pgolens_scan_accept(&reader->line, "promoted");
    if (!target->promoted)
        pgolens_scan_expect(&reader->line, "left");
    target->outcome = take_quoted(reader);
}

static void read_figure(struct reader *reader, struct pgolens_decision *decision)
{
    struct pgolens_figure *figure = APPEND(reader, decision->figures, decision->figure_count);
    if (!figure)
        return;
    figure->name = take_quoted(reader);
    figure->value = pgolens_scan_real(&reader->line);
}

static void read_line(struct reader *reader)
{
    struct pgolens_scan *line = &reader->line;
    if (pgolens_scan_accept(line, ";;")) {
        reader->function = NULL;
        reader->decision = NULL;
        if (pgolens_scan_accept(line, "Function "))
            read_function(reader);
    } else if (pgolens_scan_accept(line, "decision ")) {
        read_decision(reader);
    } else if (reader->decision && pgolens_scan_accept(line, "reason ")) {
        reader->decision->reason = take_quoted(reader);
    } else if (reader->decision && pgolens_scan_accept(line, "figure ")) {
        read_figure(reader, reader->decision);
    } else if (reader->decision && pgolens_scan_accept(line, "target ")) {
        read_target(reader, reader->decision);
    } else if (reader->function) {
        read_function_line(reader, reader->function);
    } else if (!reader->dump->function_count && !reader->decision) {
        read_header_line(reader);
    }
}

static bool check_version(struct pgolens_scan text, struct pgolens_error *error)
{
    struct pgolens_scan line = text;
    while (pgolens_scan_line(&text, &line) && line.next == line.end)
        continue;
    size_t length = (size_t)(line.end - line.next);
    if (length < strlen(PGOLENS_DUMP_START) && !memcmp(line.next, PGOLENS_DUMP_START, length))
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the dump is empty or cut short");
    pgolens_scan_expect(&line, PGOLENS_DUMP_START);
    uint64_t version = pgolens_scan_unsigned(&line, 10);
    if (line.failed)
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a pgolens dump");
    if (version != PGOLENS_DUMP_VERSION)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                            "the dump is of version %" PRIu64 ", and this pgolens reads version %d",
                            version, PGOLENS_DUMP_VERSION);
    return true;
}

/* Checks TEXT against its last line, and ends it before that line. */
static bool check_sum(struct pgolens_scan *text, struct pgolens_error *error)
{
    enum { CHECKSUM_DIGITS = 16 };
    struct pgolens_scan rest = *text, line;
    uint64_t checksum = 0;
    while (pgolens_scan_line(&rest, &line)) {
        const char *start = line.next;
        if (!pgolens_scan_accept(&line, PGOLENS_DUMP_END)) {
            checksum = pgolens_checksum_line(checksum, &line);
            continue;
        }
        if (line.end - line.next < CHECKSUM_DIGITS)
            break;
        if (pgolens_scan_unsigned(&line, 16) != checksum || line.failed)
            return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT,
                                "the dump was edited or damaged: its checksum is wrong");
        while (pgolens_scan_line(&rest, &line))
            if (line.next != line.end)
                return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "text follows the dump's end");
        text->end = start;
        return true;
    }
    return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the dump is cut short");
}

static bool read_lines(struct pgolens_scan text, struct pgolens_dump *dump,
                       struct pgolens_error *error)
{
    struct reader reader = {.dump = dump};
    for (size_t number = 1; pgolens_scan_line(&text, &reader.line); number++) {
        read_line(&reader);
        if (reader.out_of_memory)
            return pgolens_out_of_memory(error);
        if (reader.line.failed)
            return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "line %zu is malformed", number);
    }
    return true;
}

bool pgolens_dump_parse(const char *bytes, size_t size, struct pgolens_dump *dump,
                        struct pgolens_error *error)
{
    *dump = (struct pgolens_dump){.source = "",
                                  .directory = "",
                                  .compiler = "",
                                  .profile = "",
                                  .root = "",
                                  .summary = "",
                                  .packed = "",
                                  .staleness = {.trained_flags = "", .flags = ""}};
    struct pgolens_scan text = pgolens_scan_text(bytes, size);
    if (!check_version(text, error) || !check_sum(&text, error))
        return false;
    locale_t previous = pgolens_enter_c_locale();
    if (!previous)
        return pgolens_out_of_memory(error);
    bool whole = read_lines(text, dump, error);
    pgolens_leave_c_locale(previous);
    if (!whole)
        pgolens_dump_free(dump);
    return whole;
}

bool pgolens_dump_read(const char *path, struct pgolens_dump *dump, struct pgolens_error *error)
{
    struct pgolens_bytes text = {0};
    bool whole =
        pgolens_load(path, &text, error) && pgolens_dump_parse(text.data, text.size, dump, error);
    pgolens_bytes_free(&text);
    return whole;
}

void pgolens_dump_free(struct pgolens_dump *dump)
{
    pgolens_pool_free(&dump->storage);
    *dump = (struct pgolens_dump){0};
}
