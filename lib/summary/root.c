/* Finding the tree that holds a unit's program.  docs/summary.md has the rules. */
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/profiles/digest.h"
#include "lib/summary/folder.h"
#include "lib/summary/cache.h"
#include "lib/summary/format.h"
#include "lib/support/whole_file.h"

/* A tree that was named or marked may be large.  A guess is given up sooner. */
enum { MOST_ENTRIES = 2000000, MOST_GUESSED_ENTRIES = 200000, MOST_LEVELS_CLIMBED = 8 };

struct search {
    unsigned gcc_major;
    struct pgolens_folder root;
    struct pgolens_summary *summary; /* of the root */
};

static bool summarise(struct search *search, bool flat, size_t most_entries,
                      struct pgolens_error *error)
{
    struct pgolens_walk walk = {pgolens_is_profile_name, flat, most_entries};
    struct pgolens_cache cache = {.root = search->root.path, .gcc_major = search->gcc_major};
    search->summary = pgolens_cache_begin(&cache, &walk, error);
    if (search->summary)
        pgolens_cache_end(&cache, search->summary, true);
    return search->summary != NULL;
}

/* Moves the root up to ABOVE if that shows more of UNIT's modules.  A folder that shows nothing
   more may be another project's, so nothing is written there.  False if ABOVE is out of bounds. */
static bool try_above(struct search *search, const struct pgolens_folder *above, uint64_t unit)
{
    struct pgolens_walk walk = {pgolens_is_profile_name, false, MOST_GUESSED_ENTRIES};
    struct pgolens_cache cache = {
        .root = above->path, .refuge = search->root.path, .gcc_major = search->gcc_major};
    struct pgolens_error ignored;
    struct pgolens_summary *wider = pgolens_cache_begin(&cache, &walk, &ignored);
    if (!wider)
        return false;
    struct pgolens_coverage before = pgolens_summary_coverage(search->summary, unit);
    struct pgolens_coverage after = pgolens_summary_coverage(wider, unit);
    bool better = after.linked_units > before.linked_units;
    pgolens_cache_end(&cache, wider, better);
    pgolens_summary_free(better ? search->summary : wider);
    if (better) {
        search->summary = wider;
        search->root = *above;
    }
    return true;
}

static void climb_while_incomplete(struct search *search, uint64_t unit)
{
    struct pgolens_folder above = search->root;
    for (int level = 0; level < MOST_LEVELS_CLIMBED; level++)
        if (!pgolens_summary_coverage(search->summary, unit).incomplete ||
            !pgolens_folder_climb(&above) || !try_above(search, &above, unit))
            return;
}

static void climb_on_evidence(struct search *search)
{
    struct search wider = {.gcc_major = search->gcc_major, .root = search->root};
    struct pgolens_error ignored;
    if (pgolens_folder_climb_makefiles(&wider.root) &&
        summarise(&wider, false, MOST_GUESSED_ENTRIES, &ignored)) {
        pgolens_summary_free(search->summary);
        *search = wider;
    }
}

/* Sets *KEY, and tells whether the profile names its modules. */
static bool is_recorded(const char *profile_path, uint64_t *key)
{
    struct pgolens_unit unit;
    struct pgolens_error ignored;
    if (!pgolens_unit_read(profile_path, &unit, &ignored))
        return false;
    bool recorded = unit.module_count > 0;
    *key = unit.key;
    pgolens_unit_free(&unit);
    return recorded;
}

static bool search_upwards(struct search *search, const char *profile_path,
                           struct pgolens_error *error)
{
    uint64_t unit = PGOLENS_WHOLE_TREE;
    if (!summarise(search, false, MOST_GUESSED_ENTRIES, error))
        return false;
    bool recorded = is_recorded(profile_path, &unit);
    if (recorded)
        climb_while_incomplete(search, unit);
    /* A shared library is whole without the program that loaded it. */
    if (!recorded || !pgolens_summary_coverage(search->summary, unit).runs_with_main)
        climb_on_evidence(search);
    return true;
}

/* Narrows a common FOLDER to the widest one on the way down to PROFILE_FOLDER that is not. */
static void leave_common(struct pgolens_folder *folder, const struct pgolens_folder *profile_folder)
{
    if (!pgolens_folder_contains(folder, profile_folder))
        return;
    size_t length = strlen(folder->path);
    while (profile_folder->path[length] && pgolens_folder_is_common(folder)) {
        length += 1 + strcspn(profile_folder->path + length + 1, "/");
        snprintf(folder->path, sizeof folder->path, "%.*s", (int)length, profile_folder->path);
    }
}

/* Gives the folder of FILE, which may be relative to BASE, and a PATH that works from anywhere. */
static bool locate(const char *base, const char *file, struct pgolens_folder *folder,
                   char path[PATH_MAX])
{
    char copy[PATH_MAX];
    return file && snprintf(copy, sizeof copy, "%s", file) < (int)sizeof copy &&
           pgolens_folder_resolve(base, dirname(copy), folder) &&
           snprintf(path, PATH_MAX, "%s/%s", folder->path,
                    strrchr(file, '/') ? strrchr(file, '/') + 1 : file) < PATH_MAX;
}

static bool find_root(struct search *search, const struct pgolens_summary_request *request,
                      struct pgolens_error *error)
{
    const char *base = request->working_directory ? request->working_directory : ".";
    struct pgolens_folder *root = &search->root, profile_folder;
    if (request->root)
        return pgolens_folder_resolve(base, request->root, root)
                   ? summarise(search, false, 0, error)
                   : pgolens_system_failure(error);
    bool named = request->profile_directory &&
                 pgolens_folder_resolve(base, request->profile_directory, root);
    if (!named && !pgolens_folder_resolve(NULL, base, root))
        return pgolens_system_failure(error);
    char profile_path[PATH_MAX] = "";
    if (!locate(base, request->profile_path, &profile_folder, profile_path))
        profile_folder = *root;
    if (!named && !pgolens_folder_contains(root, &profile_folder)) {
        *root = profile_folder;
        if (pgolens_has_suffix(root->path, "/.libs"))
            pgolens_folder_climb(root);
    }
    leave_common(root, &profile_folder);
    if (pgolens_folder_is_common(root))
        return summarise(search, true, 0, error);
    struct pgolens_folder build_top = profile_folder;
    if (!named && pgolens_folder_climb_to_build_top(&build_top)) {
        *root = build_top;
        named = true;
    }
    if (named ? summarise(search, false, MOST_ENTRIES, error)
              : search_upwards(search, profile_path, error))
        return true;
    *root = profile_folder;
    return error->cause == PGOLENS_CAUSE_LIMIT && summarise(search, true, 0, error);
}

struct pgolens_summary *pgolens_summary_for_unit(const struct pgolens_summary_request *request,
                                                 struct pgolens_error *error)
{
    struct search search = {.gcc_major = request->gcc_major};
    if (!find_root(&search, request, error) || !search.summary)
        return NULL;
    search.summary->root = strdup(search.root.path);
    if (search.summary->root)
        return search.summary;
    pgolens_summary_free(search.summary);
    pgolens_out_of_memory(error);
    return NULL;
}
