#include "cli/check/audit_input.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/dump_tree.h"
#include "lib/support/number_set.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/profiles/output_tree.h"
#include "cli/common/profile_tree.h"

static const char *real_path(const char *path)
{
    const char *resolved = resolve_future_path(path);
    return resolved ? resolved : path;
}

static void add_profile(struct pgolens_audit *audit, const char *path)
{
    struct pgolens_audited_profile *profile = KEEP_APPEND(audit->profiles, audit->profile_count);
    struct pgolens_error error;
    profile->path = path;
    profile->real_path = real_path(path);
    if (pgolens_digest_read(path, PGOLENS_WEIGHT_TIME, &kept_pool, &profile->digest, &error))
        return;
    profile->digest = (struct pgolens_digest){0};
    profile->fault = keep_format("%s", error.message);
    profile->fault_kind = pgolens_fault_kind(error.cause);
}

static void add_fault(struct pgolens_audit *audit, const char *kind, const char *path,
                      const char *cause)
{
    pgolens_audit_note(audit, &audit->problems, (struct pgolens_notice){kind, path, cause, "", 0});
}

static bool add_profiles(struct pgolens_audit *audit, const char *path)
{
    struct pgolens_tree tree;
    if (!list_tree(path, pgolens_is_profile_name, &tree))
        return false;
    for (size_t i = 0; i < tree.file_count; i++) {
        add_profile(audit, tree.files[i].path);
        progress("reading profiles", i + 1, tree.file_count);
    }
    return true;
}

static bool add_dumps(struct pgolens_audit *audit, const char *path)
{
    struct dump_tree tree;
    if (!load_dumps(path, DUMPS_OPTIONAL | DUMPS_QUIET, &tree))
        return false;
    for (size_t i = 0; i < tree.damaged_count; i++)
        add_fault(audit, pgolens_fault_kind(tree.damaged[i].error.cause), tree.damaged[i].path,
                  tree.damaged[i].error.message);
    for (size_t i = 0; i < tree.count; i++) {
        const struct pgolens_dump *dump = &tree.dumps[i];
        struct pgolens_audited_dump *entry = KEEP_APPEND(audit->dumps, audit->dump_count);
        struct stat status = {0};
        stat(tree.paths[i], &status);
        entry->dump = dump;
        entry->written = status.st_mtim;
        entry->wanted =
            real_path(*dump->profile == '/' ? dump->profile
                                            : keep_format("%s/%s", dump->directory, dump->profile));
    }
    return true;
}

/* With -fprofile-use=DIR, the dumps lead to profiles outside the tree.  In a copy of a tree they
   lead to the original, whose profiles are here already. */
static void add_outside_profiles(struct pgolens_audit *audit)
{
    struct pgolens_set keys = {0};
    for (size_t i = 0; i < audit->profile_count; i++)
        pgolens_set_add(&keys, audit->profiles[i].digest.key);
    must(pgolens_set_seal(&keys) ? &keys : NULL);
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (pgolens_is_profile_name(entry->wanted) && access(entry->wanted, F_OK) == 0 &&
            !(entry->dump->unit && pgolens_set_has(&keys, entry->dump->unit)))
            add_profile(audit, entry->wanted);
    }
    pgolens_set_free(&keys);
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

bool audit_trees(char *const *paths, size_t count, struct pgolens_audit *audit)
{
    struct pgolens_error error;
    *audit = (struct pgolens_audit){0};
    for (size_t i = 0; i < count; i++)
        if (!add_profiles(audit, paths[i]) || !add_dumps(audit, paths[i]))
            return false;
    add_outside_profiles(audit);
    drop_repeats(audit);
    if (audit->profile_count + audit->dump_count + audit->problems.count == 0) {
        explain_no_profiles(paths[0]);
        return false;
    }
    if (pgolens_audit_run(audit, &error))
        return true;
    complain("%s", error.message);
    return false;
}
