#include "cli/drive/raw_profiles.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/drive/session.h"
#include "cli/drive/wording.h"
#include "lib/profiles/digest.h"
#include "lib/support/source_path.h"
#include "lib/support/tree.h"
#include "lib/support/whole_file.h"

struct unit {
    const char *profile, *source;
    bool ran;
};

struct units {
    size_t count;
    struct unit *items;
};

static int by_profile(const void *left, const void *right)
{
    return strcmp(((const struct unit *)left)->profile, ((const struct unit *)right)->profile);
}

static struct units units_of(const struct pgolens_journal *journal)
{
    struct units units = {0, keep_array(journal->count + 1, sizeof *units.items)};
    for (const struct pgolens_event *event = journal->events;
         event < journal->events + journal->count; event++)
        if (event->kind == PGOLENS_EVENT_UNIT)
            units.items[units.count++] =
                (struct unit){keep_format("%s.gcda", event->stem), event->path, false};
    qsort(units.items, units.count, sizeof *units.items, by_profile);
    return units;
}

/* GCC spells its directory as $PWD does, which may lead through a link. */
static struct unit *unit_with_profile(const struct units *units, const char *path)
{
    char folder[PATH_MAX];
    struct unit key = {.profile = path};
    struct unit *found = bsearch(&key, units->items, units->count, sizeof key, by_profile);
    if (found || !realpath(must(pgolens_source_path(&kept_pool, path, "..")), folder))
        return found;
    key.profile = keep_format("%s/%s", folder, basename(path));
    return bsearch(&key, units->items, units->count, sizeof key, by_profile);
}

static bool is_gcda_name(const char *name)
{
    return pgolens_has_suffix(name, ".gcda");
}

/* Empty if there is no such folder. */
static struct pgolens_tree gcda_files_in(const char *folder)
{
    static const struct pgolens_walk walk = {.wanted = is_gcda_name};
    struct pgolens_tree tree;
    struct pgolens_error error;
    return pgolens_tree_list(folder, &walk, &tree, &error) ? tree : (struct pgolens_tree){0};
}

static bool was_written_since(const char *path, struct timespec began)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           (status.st_mtim.tv_sec != began.tv_sec ? status.st_mtim.tv_sec > began.tv_sec
                                                  : status.st_mtim.tv_nsec > began.tv_nsec);
}

static void move_into_session(const char *path)
{
    char *target = keep_format("%s%s", session_path(STRAY_FOLDER), path);
    struct pgolens_bytes contents = {0};
    struct pgolens_error error;
    for (char *slash = target + strlen(session_path("")); (slash = strchr(slash, '/')); slash++) {
        *slash = '\0';
        mkdir(target, S_IRWXU);
        *slash = '/';
    }
    if (pgolens_load(path, &contents, &error) && pgolens_store_new(target, &contents, &error))
        unlink(path);
    else
        complain("warning: %s is left out: %s", path, error.message);
    pgolens_bytes_free(&contents);
}

/* A file that is not of this session's units may be of someone else's build, and stays. */
static void gather_strays(const struct units *units, struct timespec began)
{
    const char **others = NULL;
    size_t other_count = 0;
    for (size_t i = 0; i < units->count; i++)
        if (was_written_since(units->items[i].profile, began))
            move_into_session(units->items[i].profile);
    struct pgolens_tree tree = gcda_files_in(session_directory());
    for (size_t i = 0; i < tree.file_count; i++)
        if (was_written_since(tree.files[i].path, began))
            *(const char **)KEEP_APPEND(others, other_count) = tree.files[i].path;
    if (other_count > 0)
        complain("warning: a process without our GCOV_PREFIX wrote %s.  Add such files with "
                 "'pgolens pack'",
                 some_paths(others, other_count));
    pgolens_tree_free(&tree);
}

static bool has_run(const char *path)
{
    struct pgolens_digest digest;
    struct pgolens_error error;
    void *pool = NULL;
    bool ran = pgolens_digest_read(path, PGOLENS_WEIGHT_TIME, &pool, &digest, &error) &&
               digest.activity_count > 0;
    pgolens_pool_free(&pool);
    return ran;
}

static size_t survey(const char *folder, const struct units *units, struct raw_profiles *raw)
{
    struct pgolens_tree tree = gcda_files_in(session_path(folder));
    size_t count = tree.file_count;
    for (size_t i = 0; i < count; i++) {
        struct unit *unit = unit_with_profile(units, keep_format("/%s", tree.files[i].relative));
        bool ran = has_run(tree.files[i].path);
        raw->ran_count += ran;
        raw->earlier_count += !unit;
        if (unit)
            unit->ran |= ran;
    }
    pgolens_tree_free(&tree);
    return count;
}

static int by_source_and_running(const void *left, const void *right)
{
    const struct unit *a = left, *b = right;
    int order = strcmp(a->source, b->source);
    return order ? order : b->ran - a->ran;
}

static off_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

static int by_falling_size(const void *left, const void *right)
{
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    off_t more = size_of(b) - size_of(a);
    return more ? (more > 0) - (more < 0) : strcmp(a, b);
}

/* A source that is gone was a test of the build system's. */
static void list_idle_sources(struct units *units, struct raw_profiles *raw)
{
    qsort(units->items, units->count, sizeof *units->items, by_source_and_running);
    raw->idle_sources = keep_array(units->count + 1, sizeof *raw->idle_sources);
    for (const struct unit *unit = units->items; unit < units->items + units->count; unit++)
        if (!unit->ran && (unit == units->items || strcmp(unit->source, unit[-1].source) != 0) &&
            size_of(unit->source) > 0)
            raw->idle_sources[raw->idle_source_count++] = unit->source;
    qsort((void *)raw->idle_sources, raw->idle_source_count, sizeof *raw->idle_sources,
          by_falling_size);
}

void collect_raw_profiles(const struct pgolens_journal *journal, struct timespec began,
                          struct raw_profiles *raw)
{
    struct units units = units_of(journal);
    *raw = (struct raw_profiles){0};
    gather_strays(&units, began);
    raw->stray_count = survey(STRAY_FOLDER, &units, raw);
    raw->count = raw->stray_count + survey(RAW_FOLDER, &units, raw);
    list_idle_sources(&units, raw);
}
