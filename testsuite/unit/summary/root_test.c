/* Finding the root, and the cache in it. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pgolens/summary.h"
#include "testsuite/unit/sample.h"
#include "testsuite/unit/scratch.h"
#include "testsuite/unit/unit_test.h"

#define CACHE ".pgolens-cache-12"

static const char *top;

static void write_program(uint64_t build, const char *main_path, const char *other_path, bool stock)
{
    struct sample units[2];
    for (uint64_t i = 0; i < 2; i++)
        sample_make((struct sample_request){build + i, 0, 3, 9, .stock = stock, .has_main = i == 0},
                    &units[i]);
    if (!stock)
        SAMPLE_LINK((uint32_t)build, &units[0], &units[1]);
    sample_write(&units[0], main_path);
    sample_write(&units[1], other_path);
    sample_free(&units[0]);
    sample_free(&units[1]);
}

static void write_text(const char *path, const char *text)
{
    write_file(path, text, strlen(text));
}

/* The cache is not kept of files that were written in this tick of the clock. */
static void let_files_settle(void)
{
    usleep(25000);
}

static void assert_root(const char *directory, const char *profile, const char *profile_directory,
                        const char *root, size_t unit_count)
{
    struct pgolens_summary_request request = {NULL, profile, profile_directory, directory, 12};
    struct pgolens_error error;
    struct pgolens_summary *summary = pgolens_summary_for_unit(&request, &error);
    ck_assert_msg(summary, "%s", error.message);
    ck_assert_str_eq(pgolens_summary_root(summary) + strlen(top), root);
    ck_assert_uint_eq(pgolens_summary_unit_count(summary), unit_count);
    pgolens_summary_free(summary);
}

START_TEST(the_search_climbs_until_the_program_is_whole)
{
    top = enter_scratch();
    write_program(10, "a/src/main.gcda", "a/lib/deep/other.gcda", false);
    write_program(20, "b/main.gcda", "b/other.gcda", false);
    let_files_settle();
    for (int warm = 0; warm < 2; warm++) {
        assert_root("a/lib/deep", "other.gcda", NULL, "/a", 2);
        assert_root("a/src", "main.gcda", NULL, "/a", 2);
        assert_root("b", "main.gcda", NULL, "/b", 2);
    }
    ck_assert(access(CACHE, F_OK) != 0);
}
END_TEST

START_TEST(a_lost_profile_does_not_draw_in_another_project)
{
    top = enter_scratch();
    write_program(10, "a/main.gcda", "lost", false);
    write_program(20, "b/main.gcda", "b/other.gcda", false);
    let_files_settle();
    assert_root("a", "main.gcda", NULL, "/a", 1);
    ck_assert(access(CACHE, F_OK) != 0);
}
END_TEST

START_TEST(the_search_stops_at_a_checkout_and_below_home)
{
    top = enter_scratch();
    write_program(10, "a/main.gcda", "b/other.gcda", false);
    assert_root("a", "main.gcda", NULL, "", 2);
    write_text("a/.git", "");
    assert_root("a", "main.gcda", NULL, "/a", 1);
    setenv("HOME", top, 1);
    assert_root("b", "other.gcda", NULL, "/b", 1);
    assert_root(".", "b/other.gcda", NULL, "/b", 1);
    write_program(20, "main.gcda", "other.gcda", false);
    assert_root(".", "main.gcda", NULL, "", 2);
}
END_TEST

START_TEST(stock_profiles_follow_the_build_system)
{
    top = enter_scratch();
    write_program(10, "cmake/src/main.gcda", "cmake/lib/other.gcda", true);
    write_program(20, "make/src/main.gcda", "make/lib/other.gcda", true);
    assert_root("cmake/src", "main.gcda", NULL, "/cmake/src", 1);
    write_text("cmake/CMakeCache.txt", "");
    assert_root("cmake/src", "main.gcda", NULL, "/cmake", 2);
    write_text("make/Makefile", "all:\r\n\t$(MAKE) -C lib\r\n\t$(MAKE) -C src\r\n");
    assert_root("make/lib", "other.gcda", NULL, "/make", 2);
}
END_TEST

START_TEST(a_profile_directory_is_the_root)
{
    top = enter_scratch();
    write_program(10, "data/x/y/main.gcda", "data/#z#other.gcda", true);
    write_text("build/CMakeCache.txt", "");
    assert_root("build", "../data/x/y/main.gcda", "../data", "/data", 2);
}
END_TEST

static uint64_t largest_count(void)
{
    struct pgolens_error error;
    struct pgolens_summary *summary = pgolens_summary_for_unit(
        &(struct pgolens_summary_request){.root = ".", .gcc_major = 12}, &error);
    ck_assert_ptr_nonnull(summary);
    uint64_t count = pgolens_summary_threshold(summary, PGOLENS_WHOLE_TREE, 500000);
    pgolens_summary_free(summary);
    return count;
}

static void write_count(const char *path, int64_t count)
{
    struct sample sample;
    sample_make((struct sample_request){1, 0, 1, 1, .stock = true}, &sample);
    SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_ARCS, count);
    sample_write(&sample, path);
    ck_assert(utimensat(AT_FDCWD, path, (struct timespec[]){{1, 1}, {1, 1}}, 0) == 0);
    sample_free(&sample);
}

START_TEST(the_cache_is_kept_until_a_profile_changes)
{
    struct stat first, second;
    enter_scratch();
    write_count("x.gcda", 5);
    let_files_settle();
    ck_assert(largest_count() == 5 && stat(CACHE, &first) == 0);
    ck_assert(largest_count() == 5 && stat(CACHE, &second) == 0);
    ck_assert(first.st_ino == second.st_ino && first.st_mtim.tv_nsec == second.st_mtim.tv_nsec);
    for (int64_t count = 6; count < 200; count++) {
        write_count("x.gcda", count);
        ck_assert_uint_eq(largest_count(), count);
    }
    write_count("sub/y.gcda", 9000);
    let_files_settle();
    ck_assert_uint_eq(largest_count(), 9000);
    ck_assert(unlink("sub/y.gcda") == 0 && largest_count() == 199);
}
END_TEST

START_TEST(a_damaged_cache_changes_nothing)
{
    struct stat status;
    enter_scratch();
    write_count("x.gcda", 5);
    let_files_settle();
    ck_assert(largest_count() == 5 && stat(CACHE, &status) == 0);
    for (off_t size = 0; size < status.st_size; size++)
        ck_assert(truncate(CACHE, size) == 0 && largest_count() == 5);
    ck_assert(unlink(CACHE) == 0 && mkfifo(CACHE, 0666) == 0 && largest_count() == 5);
}
END_TEST

TESTS(root, the_search_climbs_until_the_program_is_whole,
      a_lost_profile_does_not_draw_in_another_project,
      the_search_stops_at_a_checkout_and_below_home, stock_profiles_follow_the_build_system,
      a_profile_directory_is_the_root, the_cache_is_kept_until_a_profile_changes,
      a_damaged_cache_changes_nothing)
