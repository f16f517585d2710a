#include <string.h>

#include "lib/drive/command_line.h"
#include "lib/drive/tools.h"
#include "lib/support/pool_append.h"
#include "testsuite/unit/unit_test.h"

static void *pool;

static const char **split(const char *line)
{
    const char **words = NULL;
    size_t count = 0;
    char *rest = pgolens_pool_string(&pool, line);
    while (rest)
        ck_assert(PGOLENS_PUSH(&pool, words, count, strsep(&rest, " ")));
    ck_assert(PGOLENS_APPEND(&pool, words, count));
    return words;
}

static const char *rewritten(const char *line, enum pgolens_phase phase)
{
    struct pgolens_build_plan plan = {phase, .argument_count = 1, (const char *[]){"dump"}};
    const char **words = split(line), *text = "";
    words = pgolens_driver_words(words, pgolens_driver_job(words, "/src"), &plan, "P", &pool);
    for (; *words; words++)
        text = pgolens_pool_format(&pool, "%s%s%s", text, *text ? " " : "", *words);
    return text;
}

START_TEST(tools_are_known_with_any_target_and_version)
{
    for (const char **name = split("gcc /usr/bin/g++-12 cc c++ aarch64-linux-gnu-gcc-12 gcc-16.2 "
                                   "x86_64-conda-linux-gnu-gfortran gcc13");
         *name; name++)
        ck_assert_msg(pgolens_tool_at(*name) == PGOLENS_TOOL_DRIVER, "%s", *name);
    for (const char **name = split("gcc-ar gcc-ranlib-12 c++filt tcc yacc /gcc/ld clang-tidy lto1");
         *name; name++)
        ck_assert_msg(pgolens_tool_at(*name) == PGOLENS_TOOL_OTHER, "%s", *name);
    ck_assert_int_eq(pgolens_tool_at("/usr/lib/gcc/cc1"), PGOLENS_TOOL_COMPILER);
    ck_assert_int_eq(pgolens_tool_at("clang++-19"), PGOLENS_TOOL_CLANG);
    ck_assert_int_eq(pgolens_tool_at("distcc"), PGOLENS_TOOL_LAUNCHER);
}
END_TEST

START_TEST(jobs_are_told_apart)
{
    static const struct {
        const char *line;
        enum pgolens_job job;
    } known[] = {{"gcc -c a.c", PGOLENS_JOB_COMPILE},
                 {"gcc -MD -MF /dev/null -include conftest.h -S a.c", PGOLENS_JOB_COMPILE},
                 {"gcc a.o -Xlinker -E -o -c", PGOLENS_JOB_LINK},
                 {"gcc @arguments", PGOLENS_JOB_LINK},
                 {"gcc -v", PGOLENS_JOB_NONE},
                 {"gcc -o", PGOLENS_JOB_NONE},
                 {"gcc -E a.c", PGOLENS_JOB_NONE},
                 {"gcc -MM a.c", PGOLENS_JOB_NONE},
                 {"gcc -c conftest.c", PGOLENS_JOB_NONE},
                 {"gcc -c a.c -o/dev/null", PGOLENS_JOB_NONE},
                 {"gcc -x c - -c", PGOLENS_JOB_NONE},
                 {"gcc -v conftest.o", PGOLENS_JOB_NONE},
                 {"gcc conftest.c", PGOLENS_JOB_PROBE_LINK}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        ck_assert_msg(pgolens_driver_job(split(known[i].line), "/src") == known[i].job, "%s",
                      known[i].line);
    ck_assert_int_eq(pgolens_driver_job(split("gcc -c t.c"), "/b/CMakeFiles/CMakeScratch/Try"),
                     PGOLENS_JOB_NONE);
}
END_TEST

START_TEST(the_phase_overrules_the_projects_own)
{
    const char *line = "gcc -fprofile-generate=x -fplugin=/a/pgolens.so -fplugin-arg-pgolens-hot=9 "
                       "-fplugin=other.so -c a.c -o -fprofile-use";
    ck_assert_str_eq(rewritten(line, PGOLENS_PHASE_PLAIN),
                     "gcc -fplugin=other.so -c a.c -o -fprofile-use");
    ck_assert_str_eq(rewritten(line, PGOLENS_PHASE_USE),
                     "gcc -fplugin=P -fplugin-arg-pgolens-dump -fprofile-use -fprofile-correction "
                     "-fplugin-arg-pgolens-hot=9 -fplugin=other.so -c a.c -o -fprofile-use");
    ck_assert_str_eq(rewritten("gcc -fprofile-use conftest.c", PGOLENS_PHASE_TRAIN),
                     "gcc -fprofile-use conftest.c -lgcov");
    ck_assert_str_eq(rewritten("gcc -r a.o", PGOLENS_PHASE_TRAIN), "gcc -r a.o");
}
END_TEST

START_TEST(a_unit_is_named_as_gcc_names_it)
{
    struct pgolens_compiled_unit unit;
    ck_assert(pgolens_compiler_unit(split("cc1 -I inc -MD x/b.d -MQ x/b src/a.c -dumpdir x/b- "
                                          "-dumpbase a.c -dumpbase-ext .c -O0 -Os -o t.s"),
                                    &pool, &unit));
    ck_assert_str_eq(unit.source, "src/a.c");
    ck_assert_str_eq(unit.stem, "x/b-a");
    ck_assert_str_eq(unit.dump, "x/b-a.c.pgolens");
    ck_assert(unit.optimised);
    ck_assert(pgolens_compiler_unit(split("cc1 a.c -dumpbase a.c -O2 -O0"), &pool, &unit));
    ck_assert(!unit.optimised);
    ck_assert(!pgolens_compiler_unit(split("cc1 -E a.S -dumpbase a.S"), &pool, &unit));
    ck_assert(
        !pgolens_compiler_unit(split("cc1 a.h -dumpbase a.h --output-pch=a.gch"), &pool, &unit));
}
END_TEST

TESTS(command_line, tools_are_known_with_any_target_and_version, jobs_are_told_apart,
      the_phase_overrules_the_projects_own, a_unit_is_named_as_gcc_names_it)
