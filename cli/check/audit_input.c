#include "cli/check/audit_input.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/profile_tree.h"
#include "cli/profiles/output_tree.h"
#include "lib/check/path_advice.h"
#include "lib/pack/members.h"
#include "lib/support/hash.h"
#include "lib/support/number_set.h"

struct gathering {
    struct pgolens_audit *audit;
    struct exclusions *exclusions;
    size_t pack_count;
    const char **packs; /* the real paths of those that were tried */
};

static const char *real_path(const char *path)
{
    const char *resolved = resolve_future_path(path);
    return resolved ? resolved : path;
}

static const char *path_in(const char *directory, const char *path)
{
    return *path == '/' ? path : keep_format("%s/%s", directory, path);
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static struct pgolens_audited_profile *add_profile(struct pgolens_audit *audit, const char *path)
{
    struct pgolens_audited_profile *profile = KEEP_APPEND(audit->profiles, audit->profile_count);
    struct pgolens_error error;
    profile->path = path;
    profile->real_path = real_path(path);
    profile->written = time_written(path);
    if (!pgolens_digest_read(path, PGOLENS_WEIGHT_TIME, &kept_pool, &profile->digest, &error)) {
        profile->digest = (struct pgolens_digest){.source = ""};
        profile->fault = keep_format("%s", error.message);
        profile->fault_kind = pgolens_fault_kind(error.cause);
    }
    return profile;
}

static void add_profiles(struct gathering *gathering, const char *path,
                         const struct pgolens_tree *tree)
{
    const char *pack = is_file(path) ? real_path(path) : NULL;
    for (size_t i = 0; i < tree->file_count; i++) {
        struct pgolens_audited_profile *profile =
            add_profile(gathering->audit, tree->files[i].path);
        if (pack) {
            profile->packed = true;
            profile->real_path = path_in(pack, tree->files[i].relative);
            profile->written = time_written(pack);
        }
        progress("reading profiles", i + 1, tree->file_count);
    }
}

/* True the first time that it is asked for the packed profile at PATH. */
static bool is_new_pack(struct gathering *gathering, const char *path)
{
    path = real_path(path);
    for (size_t i = 0; i < gathering->pack_count; i++)
        if (strcmp(gathering->packs[i], path) == 0)
            return false;
    const char **added = KEEP_APPEND(gathering->packs, gathering->pack_count);
    *added = path;
    return true;
}

static const char *wanted_by(const struct pgolens_dump *dump)
{
    size_t length = strlen(dump->packed);
    if (length == 0 || strncmp(dump->profile, dump->packed, length) != 0)
        return real_path(path_in(dump->directory, dump->profile));
    return keep_format("%s%s", real_path(path_in(dump->directory, dump->packed)),
                       dump->profile + length);
}

/* The same for an object and its dump. */
static uint64_t unit_key_of(const char *path)
{
    return pgolens_hash(pgolens_profile_stem(path), path, (size_t)(basename(path) - path));
}

static bool is_object(const char *name)
{
    return pgolens_has_suffix(name, ".o");
}

static void add_bare_objects(struct pgolens_audit *audit, const char *path,
                             const struct dump_tree *dumps)
{
    struct pgolens_set dumped = {0};
    struct pgolens_tree objects;
    struct pgolens_error error;
    if (!pgolens_tree_list(path, &(struct pgolens_walk){.wanted = is_object}, &objects, &error))
        return;
    for (size_t i = 0; i < dumps->count; i++)
        pgolens_set_add(&dumped, unit_key_of(dumps->paths[i]));
    must(pgolens_set_seal(&dumped) ? &dumped : NULL);
    for (size_t i = 0; i < objects.file_count; i++) {
        const char *object = objects.files[i].path;
        if (pgolens_set_has(&dumped, unit_key_of(object)))
            continue;
        struct pgolens_bare_object *bare =
            KEEP_APPEND(audit->bare_objects, audit->bare_object_count);
        *bare = (struct pgolens_bare_object){keep_format("%s", object), time_written(object)};
    }
    pgolens_set_free(&dumped);
    pgolens_tree_free(&objects);
}

static void add_dumps(struct gathering *gathering, const char *path, const struct dump_tree *tree)
{
    struct pgolens_audit *audit = gathering->audit;
    for (const struct damaged_dump *damaged = tree->damaged;
         damaged < tree->damaged + tree->damaged_count; damaged++)
        if (!is_excluded(gathering->exclusions, "", damaged->path))
            pgolens_audit_problem(
                audit, pgolens_fault_kind(damaged->error.cause), damaged->path,
                keep_format("%s; compile its unit again", damaged->error.message));
    for (size_t i = 0; i < tree->count; i++) {
        const struct pgolens_dump *dump = &tree->dumps[i];
        /* A stock dump names no compiler, and no profile. */
        if (!*dump->compiler)
            continue;
        struct pgolens_audited_dump *entry = KEEP_APPEND(audit->dumps, audit->dump_count);
        entry->dump = dump;
        entry->written = tree->written[i];
        entry->wanted = wanted_by(dump);
        entry->excluded = is_excluded(gathering->exclusions, "", tree->paths[i]);
    }
    add_bare_objects(audit, path, tree);
}

static void add_pack_of(struct gathering *gathering, const struct pgolens_dump *dump)
{
    const char *path = path_in(dump->directory, dump->packed);
    struct pgolens_tree tree;
    struct pgolens_error error;
    if (!is_new_pack(gathering, path))
        return;
    if (pgolens_profiles_list(path, &(struct pgolens_walk){.wanted = pgolens_is_profile_name},
                              &tree, &error))
        add_profiles(gathering, path, &tree);
    else
        pgolens_audit_problem(
            gathering->audit, pgolens_fault_kind(error.cause), path,
            keep_format("%s; name the packed profile that the build used", error.message));
}

/* With -fprofile-use=DIR or a packed profile, the dumps lead to profiles outside the tree.  In a
   copy of a tree they lead to the original, whose profiles are here already. */
static void add_outside_profiles(struct gathering *gathering)
{
    struct pgolens_audit *audit = gathering->audit;
    struct pgolens_set keys = {0};
    bool was_given_pack = gathering->pack_count > 0;
    for (size_t i = 0; i < audit->profile_count; i++)
        pgolens_set_add(&keys, audit->profiles[i].digest.key);
    must(pgolens_set_seal(&keys) ? &keys : NULL);
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (*entry->dump->packed && !was_given_pack)
            add_pack_of(gathering, entry->dump);
        else if (pgolens_is_profile_name(entry->wanted) && access(entry->wanted, F_OK) == 0 &&
                 !(entry->dump->unit && pgolens_set_has(&keys, entry->dump->unit)))
            add_profile(audit, entry->wanted);
    }
    pgolens_set_free(&keys);
}

/* The tree that a profile was packed from may still be there.  A build that read only the packed
   file has not lost it. */
static void drop_unread_tree(struct pgolens_audit *audit)
{
    size_t kept = 0;
    for (size_t i = 0; i < audit->dump_count; i++)
        if (!*audit->dumps[i].dump->packed && *audit->dumps[i].dump->profile)
            return;
    for (size_t i = 0; i < audit->profile_count; i++)
        if (audit->dump_count == 0 || audit->profiles[i].packed)
            audit->profiles[kept++] = audit->profiles[i];
    audit->profile_count = kept;
}

/* Of two names for one file, the one that the user's argument led to comes first. */
static int by_real_path(const void *left, const void *right)
{
    const struct pgolens_audited_profile *a = left, *b = right;
    int order = strcmp(a->real_path, b->real_path);
    return order ? order : (*a->path == '/') - (*b->path == '/');
}

static void drop_repeats(struct pgolens_audit *audit)
{
    size_t kept = 0;
    if (audit->profile_count > 1)
        qsort(audit->profiles, audit->profile_count, sizeof *audit->profiles, by_real_path);
    for (size_t i = 0; i < audit->profile_count; i++)
        if (!kept || strcmp(audit->profiles[i].real_path, audit->profiles[kept - 1].real_path) != 0)
            audit->profiles[kept++] = audit->profiles[i];
    audit->profile_count = kept;
}

static void mark_excluded(struct exclusions *exclusions, struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        struct pgolens_audited_profile *profile = &audit->profiles[i];
        profile->excluded = is_excluded(exclusions, "", profile->path);
        profile->excluded |= is_excluded(exclusions, "", profile->digest.source);
    }
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_dump *dump = audit->dumps[i].dump;
        audit->dumps[i].excluded |= is_excluded(exclusions, dump->directory, dump->source);
    }
}

static bool is_empty(const struct pgolens_audit *audit)
{
    return audit->profile_count + audit->dump_count + audit->problems.count == 0;
}

static bool judge(struct gathering *gathering, const char *first_path)
{
    struct pgolens_audit *audit = gathering->audit;
    struct pgolens_error error;
    add_outside_profiles(gathering);
    drop_unread_tree(audit);
    drop_repeats(audit);
    mark_excluded(gathering->exclusions, audit);
    if (!pgolens_audit_run(audit, &error)) {
        complain("%s", error.message);
        return false;
    }
    if (is_empty(audit) && gathering->exclusions->count > 0)
        complain("%s holds no profile or dump that --exclude leaves", first_path);
    else if (is_empty(audit))
        explain_no_profiles(first_path);
    return !is_empty(audit);
}

static bool add_named_profiles(struct gathering *gathering, const char *path)
{
    struct pgolens_tree tree;
    if (!list_tree(path, pgolens_is_profile_name, &tree))
        return false;
    if (!is_file(path) || is_new_pack(gathering, path))
        add_profiles(gathering, path, &tree);
    return true;
}

bool audit_trees(char *const *paths, size_t count, struct exclusions *exclusions,
                 struct pgolens_audit *audit)
{
    struct exclusions none = {0};
    struct gathering gathering = {.audit = audit, .exclusions = exclusions ? exclusions : &none};
    *audit = (struct pgolens_audit){0};
    for (size_t i = 0; i < count; i++) {
        struct dump_tree tree;
        if (!add_named_profiles(&gathering, paths[i]))
            return false;
        if (is_file(paths[i]))
            continue;
        if (!load_dumps(paths[i], DUMPS_OPTIONAL | DUMPS_QUIET, &tree))
            return false;
        add_dumps(&gathering, paths[i], &tree);
    }
    return judge(&gathering, paths[0]);
}

bool audit_loaded_tree(const char *path, const struct dump_tree *tree, struct pgolens_audit *audit)
{
    struct gathering gathering = {.audit = audit, .exclusions = &(struct exclusions){0}};
    *audit = (struct pgolens_audit){0};
    if (!add_named_profiles(&gathering, path))
        return false;
    add_dumps(&gathering, path, tree);
    return judge(&gathering, path);
}
