#include "lib/profiles/compile.h"

#include "testsuite/unit/sample.h"
#include "testsuite/unit/scratch.h"
#include "testsuite/unit/unit_test.h"

START_TEST(keeps_the_flags_that_matter)
{
    static const char *const given[] = {"-quiet",
                                        "-O2",
                                        "-g",
                                        "-D NDEBUG",
                                        "-D LEVEL=3",
                                        "-D PREFIX=\"/home/me\"",
                                        "-D BUILT=1798312345",
                                        "-I include",
                                        "-fPIC",
                                        "-fprofile-generate",
                                        "-fno-diagnostics-color",
                                        "-fpre-include=/usr/x.h",
                                        "--param early-inlining-insns=9",
                                        "-Wall"};
    struct pgolens_bytes flags = {0};
    for (size_t i = 0; i < sizeof given / sizeof *given; i++)
        pgolens_note_flag(&flags, given[i]);
    pgolens_bytes_string(&flags, "");
    ck_assert_str_eq(flags.data, "-O2 -DNDEBUG -DLEVEL=3 -DPREFIX=... -DBUILT=... -fPIC "
                                 "--param=early-inlining-insns=9");
    pgolens_bytes_free(&flags);
}

START_TEST(hashes_either_line_end_alike)
{
    enter_scratch();
    write_file("unix.c", "a\nb\n", 4);
    write_file("dos.c", "a\r\nb\r\n", 6);
    write_file("other.c", "a\nc\n", 4);
    ck_assert_uint_eq(pgolens_source_hash("unix.c"), pgolens_source_hash("dos.c"));
    ck_assert_uint_ne(pgolens_source_hash("unix.c"), pgolens_source_hash("other.c"));
    ck_assert_uint_eq(pgolens_source_hash("absent.c"), 0);
}

START_TEST(measures_the_outputs_depth)
{
    ck_assert_uint_eq(pgolens_output_depth("x"), 1);
    ck_assert_uint_eq(pgolens_output_depth("./obj//.libs/x"), 3);
    ck_assert_uint_eq(pgolens_output_depth("../obj/x"), 0);
    ck_assert_uint_eq(pgolens_output_depth("/obj/x"), 0);
}

TESTS(compile, keeps_the_flags_that_matter, hashes_either_line_end_alike,
      measures_the_outputs_depth)
