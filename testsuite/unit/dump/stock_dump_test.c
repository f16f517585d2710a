#include <stdlib.h>
#include <string.h>

#include "lib/dump/stock_dump.h"
#include "testsuite/unit/unit_test.h"

#define ROW(index, guessed, count)                                                                 \
    " Basic block " #index " guessed freq: " #guessed " cummulative: 1.00%  feedback freq: 1.000"  \
    " cumulative:100.00% cnt: 10" #count "\n"

#define TITLE "\n;; Function A::operator() (_ZN1AclEv, funcdef_no=0, decl_uid=1) (executed once)\n"
#define GUESSED_BODY                                                                               \
    "{\n  <bb 2> [local count: 1073741824]:\n  [a [1]:2.c:7:5 discrim 1] if (x_1(D) == 0)\n"       \
    "    goto <bb 3>; [33.33%]\n  else\n    goto <bb 4>; [66.67%]\n\n"                             \
    "  <bb 3> [local count: 357913941]:\n  [a [1]:2.c:8:9] g ();\n}\n"
#define COUNTERS "Read edge from 2 to 3, count:90\nRead edge from 3 to 4, count:89\n"
#define ROWS ROW(0, 1, 100) ROW(2, 1, 100) ROW(1, 1, 100) ROW(4, 1, 99) ROW(3, 0.333, 90)
#define MEASURED_BODY                                                                              \
    " Profile feedback for function is available \n{\n"                                            \
    ";;   basic block 2, loop depth 0\n;;    pred:       ENTRY\n  if (x_1(D) == 0)\n"              \
    "    goto <bb 3>; [90.00%]\n  else\n    goto <bb 4>; [10.00%]\n"                               \
    ";;    succ:       3\n;;                4\n"                                                   \
    ";;   basic block 3, loop depth 0\n;;    pred:       2\n  _2 = y;\n  g (_2);\n"                \
    ";;    succ:       4\n;;                EXIT\n"                                                \
    ";;   basic block 4, loop depth 0\n;;    pred:       2\n;;                3\n  return;\n"      \
    ";;    succ:       EXIT\n}\n"
#define VOTES                                                                                      \
    "  goto heuristics of edge 2->3 (ignored): 34.00%  exec 100 (precise) hit 90 (precise)\n"      \
    "  call heuristics of edge 2->9: 33.00%  exec 100 (precise) hit 90 (precise) (90.0%)\n"
#define END "Setting hotness threshold to 12.\nSymbol table:"

static const char plain[] = TITLE COUNTERS ROWS MEASURED_BODY END;
static const char detailed[] = TITLE GUESSED_BODY COUNTERS ROWS MEASURED_BODY VOTES END;

static struct pgolens_dump parsed(const char *text)
{
    struct pgolens_dump dump;
    struct pgolens_error error = {0};
    ck_assert_msg(pgolens_stock_dump_parse(text, strlen(text), "a.c", &dump, &error), "%s",
                  error.message);
    return dump;
}

static void expect_edge(const struct pgolens_dump_edge *edge, uint32_t source, uint32_t destination,
                        double guessed, int64_t count)
{
    ck_assert_uint_eq(edge->source, source);
    ck_assert_uint_eq(edge->destination, destination);
    ck_assert_double_eq_tol(edge->guessed, guessed, 1e-9);
    ck_assert_int_eq(edge->count, count);
}

START_TEST(edges_follow_from_the_rows)
{
    struct pgolens_dump dump = parsed(plain);
    const struct pgolens_dump_function *function = dump.functions;
    ck_assert_str_eq(function->name, "A::operator()");
    ck_assert_str_eq(function->assembler_name, "_ZN1AclEv");
    ck_assert_uint_eq(dump.hot_threshold, 12);
    ck_assert_int_eq(function->blocks[4].count, 90);
    ck_assert_uint_eq(function->blocks[4].cost, 2);
    ck_assert_str_eq(function->blocks[4].place.file, "a.c");
    ck_assert_uint_eq(function->edge_count, 5);
    expect_edge(&function->edges[0], 0, 2, 1, 100);
    expect_edge(&function->edges[1], 2, 3, 0.333, 90);
    expect_edge(&function->edges[2], 2, 4, 0.667, 10);
    expect_edge(&function->edges[3], 3, 4, 1, 89);
    pgolens_dump_free(&dump);
}
END_TEST

START_TEST(details_add_places_odds_and_votes)
{
    struct pgolens_dump dump = parsed(detailed);
    const struct pgolens_dump_function *function = dump.functions;
    ck_assert_str_eq(function->blocks[4].place.file, "a [1]:2.c");
    ck_assert_uint_eq(function->blocks[4].place.line, 8);
    ck_assert_uint_eq(function->place.line, 7);
    expect_edge(&function->edges[1], 2, 3, 0.3333, 90);
    ck_assert_uint_eq(function->heuristic_count, 1);
    ck_assert_str_eq(function->heuristics->name, "call");
    ck_assert_uint_eq(function->heuristics->destination, 3);
    pgolens_dump_free(&dump);
}
END_TEST

START_TEST(a_dump_without_rows_names_the_flag)
{
    static const char text[] = TITLE COUNTERS MEASURED_BODY END;
    struct pgolens_dump dump;
    struct pgolens_error error;
    ck_assert(!pgolens_stock_dump_parse(text, strlen(text), "a.c", &dump, &error));
    ck_assert_ptr_nonnull(strstr(error.message, PGOLENS_STOCK_DUMP_FLAG));
}
END_TEST

START_TEST(every_cut_is_refused_and_no_damage_crashes)
{
    uint64_t seed = 1;
    struct pgolens_dump dump;
    struct pgolens_error error;
    for (size_t size = 0; size < strlen(detailed); size++) {
        char text[sizeof detailed];
        ck_assert(!pgolens_stock_dump_parse(detailed, size, "a.c", &dump, &error));
        memcpy(text, detailed, sizeof text);
        text[size] = "0129 \n:[(-"[random_below(&seed, 10)];
        if (pgolens_stock_dump_parse(text, strlen(text), "a.c", &dump, &error))
            pgolens_dump_free(&dump);
    }
}
END_TEST

TESTS(stock_dump, edges_follow_from_the_rows, details_add_places_odds_and_votes,
      a_dump_without_rows_names_the_flag, every_cut_is_refused_and_no_damage_crashes)
