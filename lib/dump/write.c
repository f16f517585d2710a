/* Writes a dump.  docs/dump.md describes the format. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/dump/text.h"
#include "pgolens/percent.h"
#include "lib/support/whole_file.h"

/* Writes TEXT with control characters, backslashes and any of SPECIAL as \xNN.  So is the space
   of ") at", which on a function's line must only ever end its names. */
static void write_escaped(FILE *out, const char *text, const char *special)
{
    const char *plain = text = text ? text : "", *next = text;
    for (; *next; next++) {
        unsigned char c = (unsigned char)*next;
        if (c < ' ' || c == 0x7f || c == '\\' || (*special && strchr(special, c)) ||
            (c == ' ' && next > text && next[-1] == ')' && !strncmp(next, " at", 3) &&
             *special != '"')) {
            fwrite(plain, 1, (size_t)(next - plain), out);
            fprintf(out, "\\x%02x", c);
            plain = next + 1;
        }
    }
    fwrite(plain, 1, (size_t)(next - plain), out);
}

static void write_quoted(FILE *out, const char *before, const char *text, const char *after)
{
    fputs(before, out);
    fputc('"', out);
    write_escaped(out, text, "\"");
    fputc('"', out);
    fputs(after, out);
}

/* A place always ends its line. */
static void write_place(FILE *out, struct pgolens_place place)
{
    fputs(" at ", out);
    write_escaped(out, place.file, "");
    fprintf(out, ":%" PRIu32 "\n", place.line);
}

static bool has_text(const char *text)
{
    return text && *text;
}

static void write_cutoff(FILE *out, const struct pgolens_dump_cutoff *cutoff)
{
    char percent[PGOLENS_PERCENT_TEXT_SIZE];
    write_quoted(out, " cutoff ", cutoff->name, " ");
    fprintf(out, "%s%%: ", pgolens_percent_format(cutoff->percent, percent));
    if (cutoff->min_count == UINT64_MAX)
        fputs("selects nothing\n", out);
    else
        fprintf(out, "counts from %" PRIu64 "\n", cutoff->min_count);
}

static void write_staleness(FILE *out, const struct pgolens_dump_staleness *staleness)
{
    if (staleness->source_known)
        fprintf(out, " since training the source is %s\n",
                staleness->source_changed ? "edited" : "the same");
    if (has_text(staleness->trained_flags) || has_text(staleness->flags)) {
        write_quoted(out, " flags ", staleness->flags, ", but");
        write_quoted(out, " trained with ", staleness->trained_flags, "\n");
    }
    if (staleness->weight > 0)
        fprintf(out, " execution exact %.7g%% inferred %.7g%% lost %.7g%% of %.15g\n",
                staleness->exact * 100, staleness->inferred * 100, staleness->lost * 100,
                staleness->weight);
    for (size_t i = 0; i < staleness->function_count; i++) {
        const struct pgolens_dump_stale *function = &staleness->functions[i];
        fprintf(out, " stale %s %.7g%%", function->lost ? "lost" : "inferred",
                function->share * 100);
        write_quoted(out, " ", function->assembler_name, "\n");
    }
}

static void write_header(FILE *out, const struct pgolens_dump *dump)
{
    fprintf(out, PGOLENS_DUMP_START "%d\n", PGOLENS_DUMP_VERSION);
    write_quoted(out, " source ", dump->source, "\n");
    write_quoted(out, " directory ", dump->directory, "\n");
    write_quoted(out, " compiler ", dump->compiler, "\n");
    fprintf(out, " stage %s\n", pgolens_stage_words[dump->stage]);
    write_quoted(out, " profile ", dump->profile, dump->profile_found ? " found\n" : " absent\n");
    fprintf(out, " unit %016" PRIx64 "\n", dump->unit);
    if (has_text(dump->packed))
        write_quoted(out, " packed ", dump->packed, "\n");
    if (dump->partial_training)
        fputs(" partial training\n", out);
    write_staleness(out, &dump->staleness);
    if (has_text(dump->root))
        write_quoted(out, " root ", dump->root, "\n");
    if (has_text(dump->summary))
        write_quoted(out, " summary ", dump->summary, "\n");
    fprintf(out, " threshold %" PRIu64 " in force, %" PRIu64 " by GCC's own rule\n",
            dump->hot_threshold, dump->gcc_threshold);
    for (size_t i = 0; i < dump->cutoff_count; i++)
        write_cutoff(out, &dump->cutoffs[i]);
    for (size_t i = 0; i < dump->note_count; i++)
        write_quoted(out, " note ", dump->notes[i], "\n");
    for (size_t i = 0; i < dump->linked_count; i++)
        fprintf(out, " linked %016" PRIx64 "\n", dump->linked[i]);
}

static double percent_of(double part, double total)
{
    return total > 0 ? part * 100 / total : 0;
}

static void write_rows(FILE *out, const struct pgolens_dump_function *function)
{
    double all_guessed = 0, all_feedback = 0, guessed = 0, feedback = 0;
    for (size_t i = 0; i < function->block_count; i++) {
        all_guessed += function->blocks[i].guessed;
        all_feedback += function->blocks[i].feedback;
    }
    for (size_t i = 0; i < function->block_count; i++) {
        const struct pgolens_dump_block *block = &function->blocks[i];
        guessed += block->guessed;
        feedback += block->feedback;
        fprintf(out,
                " Basic block %4" PRIu32 " guessed freq: %12.3f cumulative:%6.2f%% "
                " feedback freq: %12.3f cumulative:%7.2f%% cnt: %" PRId64,
                block->index, block->guessed, percent_of(guessed, all_guessed), block->feedback,
                percent_of(feedback, all_feedback), block->count);
        write_place(out, block->place);
    }
}

static void write_flow(FILE *out, const struct pgolens_dump_function *function)
{
    for (size_t i = 0; i < function->heuristic_count; i++) {
        const struct pgolens_dump_heuristic *vote = &function->heuristics[i];
        write_quoted(out, " heuristic ", vote->name, "");
        fprintf(out, " gives %" PRIu32 " -> %" PRIu32 " %.7g%%\n", vote->source, vote->destination,
                vote->probability * 100);
    }
    for (size_t i = 0; i < function->edge_count; i++) {
        const struct pgolens_dump_edge *edge = &function->edges[i];
        fprintf(out, " edge %" PRIu32 " -> %" PRIu32 " guess %.7g%% count %" PRId64 "%s\n",
                edge->source, edge->destination, edge->guessed * 100, edge->count,
                edge->abnormal ? " abnormal" : "");
    }
    for (size_t i = 0; i < function->loop_count; i++) {
        const struct pgolens_dump_loop *loop = &function->loops[i];
        fprintf(out, " loop %" PRIu32 " parent %" PRIu32 " header %" PRIu32, loop->number,
                loop->parent, loop->header);
        write_place(out, loop->place);
    }
    for (size_t i = 0; i < function->block_count; i++) {
        const struct pgolens_dump_block *block = &function->blocks[i];
        fprintf(out, " detail %" PRIu32 " cost %" PRIu32 " loop %" PRIu32 " freq %.9g %.9g\n",
                block->index, block->cost, block->loop, block->guessed, block->feedback);
    }
}

/* Not the count in the entry's row, which GCC swells with each computed goto. */
static void write_calls(FILE *out, const struct pgolens_dump_function *function)
{
    for (size_t i = 0; i < function->edge_count; i++)
        if (function->edges[i].source == PGOLENS_ENTRY_BLOCK)
            fprintf(out, " calls %" PRId64 "\n", function->edges[i].count);
}

static void write_function(FILE *out, const struct pgolens_dump_function *function)
{
    fputs("\n;; Function ", out);
    write_escaped(out, function->name, "");
    fputs(" (", out);
    write_escaped(out, function->assembler_name, " ()");
    fputc(')', out);
    write_place(out, function->place);
    write_rows(out, function);
    fprintf(out, " function %" PRIu32 " %s%s", function->ident,
            pgolens_profile_state_words[function->state],
            function->moved ? ", and has moved since" : "");
    if (function->inferred)
        fprintf(out, ", inferred with %.4g%% matched", function->matched * 100);
    fputc('\n', out);
    if (has_text(function->trained_as)) {
        write_quoted(out, " trained as ", function->trained_as, "");
        fprintf(out, " in unit %016" PRIx64 "\n", function->trained_in);
    }
    write_calls(out, function);
    write_flow(out, function);
}

static void write_decision(FILE *out, const struct pgolens_decision *decision)
{
    write_quoted(out, " decision ", decision->kind, " ");
    write_quoted(out, "action ", decision->action, decision->undone ? " undone" : "");
    fprintf(out, " count %" PRIu64, decision->count);
    write_quoted(out, " in ", decision->function, "");
    write_place(out, decision->place);
    write_quoted(out, "   reason ", decision->reason, "\n");
    for (size_t i = 0; i < decision->figure_count; i++) {
        write_quoted(out, "   figure ", decision->figures[i].name, "");
        fprintf(out, " %.15g\n", decision->figures[i].value);
    }
    for (size_t i = 0; i < decision->target_count; i++) {
        const struct pgolens_dump_target *target = &decision->targets[i];
        write_quoted(out, "   target ", target->name, "");
        fprintf(out, " count %" PRIu64, target->count);
        write_quoted(out, target->promoted ? " promoted " : " left ", target->outcome, "\n");
    }
}

/* A decision, or a function, and where it is to be written. */
struct slot {
    const char *name;
    size_t function, index;
};

static int by_name(const void *left, const void *right)
{
    return strcmp(((const struct slot *)left)->name, ((const struct slot *)right)->name);
}

static int by_position(const void *left, const void *right)
{
    const struct slot *a = left, *b = right;
    if (a->function != b->function)
        return a->function < b->function ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* The decisions in the order of their functions; those of no function in DUMP come last. */
static struct slot *order_decisions(const struct pgolens_dump *dump)
{
    struct slot *order = calloc(dump->decision_count + dump->function_count + 1, sizeof *order);
    if (!order)
        return NULL;
    struct slot *functions = order + dump->decision_count;
    for (size_t i = 0; i < dump->function_count; i++) {
        const char *name = dump->functions[i].assembler_name;
        functions[i] = (struct slot){name ? name : "", i, 0};
    }
    qsort(functions, dump->function_count, sizeof *functions, by_name);
    for (size_t i = 0; i < dump->decision_count; i++) {
        const char *name = dump->decisions[i].function;
        order[i] = (struct slot){name ? name : "", dump->function_count, i};
        const struct slot *found =
            bsearch(&order[i], functions, dump->function_count, sizeof *functions, by_name);
        if (found)
            order[i].function = found->function;
    }
    qsort(order, dump->decision_count, sizeof *order, by_position);
    return order;
}

static bool write_body(FILE *out, const struct pgolens_dump *dump)
{
    struct slot *order = order_decisions(dump);
    if (!order)
        return false;
    size_t next = 0;
    write_header(out, dump);
    for (size_t i = 0; i <= dump->function_count; i++) {
        if (i < dump->function_count)
            write_function(out, &dump->functions[i]);
        else if (next < dump->decision_count)
            fputs("\n;; Other decisions\n", out);
        for (; next < dump->decision_count && order[next].function == i; next++)
            write_decision(out, &dump->decisions[order[next].index]);
    }
    free(order);
    return true;
}

static uint64_t checksum_of(const char *bytes, size_t size)
{
    struct pgolens_scan text = pgolens_scan_text(bytes, size), line;
    uint64_t checksum = 0;
    while (pgolens_scan_line(&text, &line))
        checksum = pgolens_checksum_line(checksum, &line);
    return checksum;
}

bool pgolens_dump_format(const struct pgolens_dump *dump, char **text, size_t *size,
                         struct pgolens_error *error)
{
    *text = NULL;
    locale_t previous = pgolens_enter_c_locale();
    FILE *out = previous ? open_memstream(text, size) : NULL;
    bool whole = out && write_body(out, dump) && fflush(out) == 0;
    if (whole) {
        fprintf(out, "\n" PGOLENS_DUMP_END "%016" PRIx64 "\n", checksum_of(*text, *size));
        whole = !ferror(out);
    }
    if (out && fclose(out) != 0)
        whole = false;
    if (previous)
        pgolens_leave_c_locale(previous);
    if (whole)
        return true;
    free(*text);
    *text = NULL;
    return pgolens_out_of_memory(error);
}

bool pgolens_dump_write(const char *path, const struct pgolens_dump *dump,
                        struct pgolens_error *error)
{
    char *text = NULL;
    size_t size = 0;
    if (!pgolens_dump_format(dump, &text, &size, error))
        return false;
    FILE *out = fopen(path, "w");
    bool written = out && fwrite(text, 1, size, out) == size;
    if (out && fclose(out) != 0)
        written = false;
    free(text);
    return written || pgolens_system_failure(error);
}
