#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/dump/text.h"
#include "testsuite/unit/unit_test.h"

static const char *const awkward[] = {
    "plain",   "",      " two  words ", "caf\xc3\xa9", "\xff\xfe", "a\nb\r",     "<script>",
    "\\x41\\", "\"q\"", "f (g) at h:1", "operator()",  "c:12",     ") at ) at ", "\t"};

/* The text of a dump that has NAME wherever a string may go. */
static char *sample(const char *name, size_t *size)
{
    struct pgolens_place place = {name, 97};
    struct pgolens_dump_block blocks[] = {{7, 0.0521234, 412, 8240000, 5, 1, place},
                                          {0, 1, 1, 20000, 0, 0, {"json.c", 88}}};
    struct pgolens_dump_edge edge = {0, 7, 0.89, -3, true};
    struct pgolens_dump_loop loop = {1, 0, 7, place};
    struct pgolens_dump_heuristic vote = {7, 0, name, 0.11};
    struct pgolens_dump_function functions[] = {
        {name, name, place, PGOLENS_PROFILE_RAN, true, true, 0.75, name, 0xdef, 5, 2, 1, 1, 1,
         blocks, &edge, &loop, &vote},
        {.name = "idle", .assembler_name = "_Z4idlev", .state = PGOLENS_PROFILE_NEVER_RAN}};
    struct pgolens_figure figure = {"percentile", 99.9999};
    struct pgolens_dump_target targets[] = {{name, 4, true, name}, {"b", 1, false, "too rare"}};
    struct pgolens_decision decisions[] = {
        {"select", "left", "", "elsewhere", place, 1, false, 0, 0, NULL, NULL},
        {"call", "promoted", name, name, place, UINT64_MAX, true, 1, 2, &figure, targets}};
    struct pgolens_dump_cutoff cutoffs[] = {{"cold", 999999, 3}, {"hot", 0, UINT64_MAX}};
    uint64_t linked = UINT64_MAX;
    struct pgolens_dump_stale stale[] = {{name, false, 0.25}, {"gone", true, 0.125}};
    struct pgolens_dump dump = {
        .stage = PGOLENS_STAGE_LTO_COMPILE,
        .source = name,
        .root = name,
        .profile_found = true,
        .packed = name,
        .staleness = {800, 0.625, 0.25, 0.125, name, "-O3", true, true, 2, stale},
        .unit = 0xabc,
        .gcc_threshold = 9,
        .hot_threshold = 8,
        .cutoff_count = 2,
        .cutoffs = cutoffs,
        .note_count = 1,
        .notes = &name,
        .linked_count = 1,
        .linked = &linked,
        .function_count = 2,
        .functions = functions,
        .decision_count = 2,
        .decisions = decisions};
    struct pgolens_error error;
    char *text = NULL;
    ck_assert(pgolens_dump_format(&dump, &text, size, &error));
    return text;
}

static struct pgolens_dump parsed(const char *text, size_t size)
{
    struct pgolens_dump dump;
    struct pgolens_error error = {0};
    ck_assert_msg(pgolens_dump_parse(text, size, &dump, &error), "%s", error.message);
    return dump;
}

static enum pgolens_cause refusal(const char *text, size_t size)
{
    struct pgolens_dump dump;
    struct pgolens_error error;
    ck_assert(!pgolens_dump_parse(text, size, &dump, &error));
    return error.cause;
}

START_TEST(rows_are_those_of_gcc)
{
    size_t size = 0;
    char *text = sample("json.c", &size);
    ck_assert_ptr_nonnull(strstr(
        text, "\n;; Function json.c (json.c) at json.c:97\n"
              " Basic block    7 guessed freq:        0.052 cumulative:  4.95%  feedback freq:  "
              "    412.000 cumulative:  99.76% cnt: 8240000 at json.c:97\n"));
    ck_assert_ptr_nonnull(strstr(text, "never ran"));
    free(text);
}
END_TEST

START_TEST(any_name_survives)
{
    for (size_t i = 0; i < sizeof awkward / sizeof *awkward; i++) {
        size_t size = 0, size_again = 0;
        char *text = sample(awkward[i], &size), *again = NULL;
        struct pgolens_dump dump = parsed(text, size);
        struct pgolens_error error;
        ck_assert_str_eq(dump.notes[0], awkward[i]);
        ck_assert_str_eq(dump.functions[0].name, awkward[i]);
        ck_assert_str_eq(dump.functions[0].assembler_name, awkward[i]);
        ck_assert_str_eq(dump.functions[0].blocks[0].place.file, awkward[i]);
        ck_assert_str_eq(dump.decisions[0].targets[0].outcome, awkward[i]);
        ck_assert_str_eq(dump.functions[0].trained_as, awkward[i]);
        ck_assert_str_eq(dump.staleness.functions[0].assembler_name, awkward[i]);
        ck_assert_str_eq(dump.staleness.trained_flags, awkward[i]);
        ck_assert_double_eq(dump.functions[0].matched, 0.75);
        ck_assert_double_eq(dump.staleness.lost, 0.125);
        ck_assert_double_eq(dump.functions[0].blocks[0].guessed, 0.0521234);
        ck_assert(pgolens_dump_format(&dump, &again, &size_again, &error));
        ck_assert_str_eq(again, text);
        pgolens_dump_free(&dump);
        free(text);
        free(again);
    }
}
END_TEST

START_TEST(windows_line_ends_change_nothing)
{
    size_t size = 0, length = 0;
    char *text = sample("a.c", &size), *windows = malloc(2 * size);
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\n')
            windows[length++] = '\r';
        windows[length++] = text[i];
    }
    struct pgolens_dump dump = parsed(windows, length);
    ck_assert_uint_eq(dump.functions[0].blocks[1].place.line, 88);
    pgolens_dump_free(&dump);
    free(text);
    free(windows);
}
END_TEST

START_TEST(damage_is_told_by_its_cause)
{
    size_t size = 0;
    char *text = sample("a.c", &size);
    for (size_t length = strlen(PGOLENS_DUMP_START) + 1; length < size - 1; length++)
        ck_assert_int_eq(refusal(text, length), PGOLENS_CAUSE_TRUNCATED);
    ck_assert_int_eq(refusal("", 0), PGOLENS_CAUSE_TRUNCATED);
    ck_assert_int_eq(refusal("int x;\n", 7), PGOLENS_CAUSE_FOREIGN);
    *strstr(text, "8240000") = '9';
    ck_assert_int_eq(refusal(text, size), PGOLENS_CAUSE_CORRUPT);
    text[strlen(PGOLENS_DUMP_START)] = '9';
    ck_assert_int_eq(refusal(text, size), PGOLENS_CAUSE_VERSION);
    free(text);
}
END_TEST

/* Gives BODY the last line that makes it whole. */
static size_t seal(char *body, size_t room)
{
    size_t size = strlen(body);
    struct pgolens_scan text = pgolens_scan_text(body, size), line;
    unsigned long long checksum = 0;
    while (pgolens_scan_line(&text, &line))
        checksum = pgolens_checksum_line(checksum, &line);
    return size +
           (size_t)snprintf(body + size, room - size, "\n" PGOLENS_DUMP_END "%016llx", checksum);
}

START_TEST(unknown_lines_are_skipped)
{
    char text[300] = PGOLENS_DUMP_START "1\n weather \"fine\"\n;; Function f (f) at a.c:1\n"
                                        " context 1 2\n edge 2 -> 3 guess 50% count 4 novel\n"
                                        ";; Contexts\n edge of another kind\n";
    struct pgolens_dump dump = parsed(text, seal(text, sizeof text));
    ck_assert_uint_eq(dump.functions[0].edge_count, 1);
    pgolens_dump_free(&dump);
}
END_TEST

START_TEST(a_malformed_dump_with_a_right_checksum_is_read_or_refused)
{
    size_t size = 0, refused = 0;
    uint64_t state = 1;
    char *whole = sample("a.c", &size), *text = malloc(size + 64);
    *strstr(whole, PGOLENS_DUMP_END) = '\0';
    for (int round = 0; round < 5000; round++) {
        struct pgolens_dump dump;
        struct pgolens_error error;
        memcpy(text, whole, size);
        for (int i = 0; i < 3; i++)
            text[random_below(&state, strlen(whole))] = "\n\"():\\ 9x"[random_below(&state, 9)];
        if (pgolens_dump_parse(text, seal(text, size + 64), &dump, &error))
            pgolens_dump_free(&dump);
        else
            refused++;
    }
    ck_assert_uint_gt(refused, 2500);
    free(whole);
    free(text);
}
END_TEST

TESTS(dump, rows_are_those_of_gcc, any_name_survives, windows_line_ends_change_nothing,
      damage_is_told_by_its_cause, unknown_lines_are_skipped,
      a_malformed_dump_with_a_right_checksum_is_read_or_refused)
