#include "lib/drive/journal.h"
#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

static void add_link(struct pgolens_bytes *file, const char *directory, const char *output)
{
    pgolens_event_write(&(struct pgolens_event){PGOLENS_EVENT_LINK, directory, .path = output},
                        file);
}

START_TEST(a_journal_that_is_cut_keeps_its_whole_records)
{
    struct pgolens_bytes file = {0};
    struct pgolens_journal journal;
    void *pool = NULL;
    pgolens_event_write(
        &(struct pgolens_event){PGOLENS_EVENT_UNIT, "/p/b", "../a\n.c", "x/a", "/d", true}, &file);
    size_t first = file.size;
    add_link(&file, "/p", "prog");
    for (struct pgolens_bytes part = file; part.size > 0; part.size--) {
        ck_assert(pgolens_journal_read(&part, &pool, &journal));
        ck_assert_uint_eq(journal.count, (part.size >= first) + (part.size == file.size));
    }
    ck_assert(pgolens_journal_read(&file, &pool, &journal));
    ck_assert_str_eq(journal.events[0].path, "/p/a\n.c");
    ck_assert_str_eq(journal.events[0].stem, "/p/b/x/a");
    ck_assert_uint_eq(journal.counts[PGOLENS_EVENT_LINK], 1);
    pgolens_bytes_free(&file);
    pgolens_pool_free(&pool);
}
END_TEST

START_TEST(a_builds_folders_are_the_topmost_that_are_its_own)
{
    struct pgolens_bytes file = {0};
    struct pgolens_journal journal;
    struct pgolens_folders folders;
    void *pool = NULL;
    add_link(&file, "/p", "out/a/x");
    add_link(&file, "/p", "out/b/x");
    add_link(&file, "/p", "outer/x");
    add_link(&file, "/p/src", "../out/x");
    add_link(&file, "/p", "/tmp/x");
    add_link(&file, "/q", "x");
    ck_assert(pgolens_journal_read(&file, &pool, &journal));
    ck_assert(pgolens_build_folders(&journal, "/p", &pool, &folders));
    ck_assert_uint_eq(folders.count, 3);
    ck_assert_str_eq(folders.paths[0], "/p/outer");
    ck_assert_str_eq(folders.paths[1], "/p/out");
    ck_assert_str_eq(folders.paths[2], "/q");
    pgolens_bytes_free(&file);
    pgolens_pool_free(&pool);
}
END_TEST

TESTS(journal, a_journal_that_is_cut_keeps_its_whole_records,
      a_builds_folders_are_the_topmost_that_are_its_own)
