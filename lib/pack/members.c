#include "lib/pack/members.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "lib/pack/format.h"
#include "lib/support/pool.h"
#include "lib/support/whole_file.h"

char *pgolens_member_path(void **pool, const char *path, const struct pgolens_pack_entry *entry)
{
    return entry->variant == 1
               ? pgolens_pool_format(pool, "%s/%s" PGOLENS_GCDA_SUFFIX, path, entry->source)
               : pgolens_pool_format(pool, "%s/%s~%u" PGOLENS_GCDA_SUFFIX, path, entry->source,
                                     entry->variant);
}

static int by_relative(const void *left, const void *right)
{
    return strcmp(((const struct pgolens_tree_file *)left)->relative,
                  ((const struct pgolens_tree_file *)right)->relative);
}

static bool list_members(struct pgolens_pack *pack, const char *path, const struct stat *status,
                         const struct pgolens_walk *walk, struct pgolens_tree *tree,
                         struct pgolens_error *error)
{
    struct pgolens_pack_entry entry;
    tree->files = pgolens_pool_array(&tree->storage, pack->unit_count, sizeof *tree->files);
    if (!tree->files)
        return pgolens_out_of_memory(error);
    for (uint32_t i = 0; i < pack->unit_count; i++) {
        if (!pgolens_pack_read_entry(pack, i, &entry, error))
            return false;
        const char *member = pgolens_member_path(&tree->storage, path, &entry);
        if (!member)
            return pgolens_out_of_memory(error);
        if (walk->wanted(basename(member)))
            tree->files[tree->file_count++] = (struct pgolens_tree_file){
                member, member + strlen(path) + 1, pack->hash, status->st_mtim, status->st_ctim};
    }
    qsort(tree->files, tree->file_count, sizeof *tree->files, by_relative);
    return true;
}

bool pgolens_profiles_list(const char *root, const struct pgolens_walk *walk,
                           struct pgolens_tree *tree, struct pgolens_error *error)
{
    struct stat status;
    struct pgolens_pack pack;
    if (stat(root, &status) != 0 || !S_ISREG(status.st_mode))
        return pgolens_tree_list(root, walk, tree, error);
    *tree = (struct pgolens_tree){0};
    if (!pgolens_pack_open(root, &pack, error))
        return false;
    bool listed =
        pgolens_pack_verify(&pack, error) && list_members(&pack, root, &status, walk, tree, error);
    pgolens_pack_close(&pack);
    if (!listed)
        pgolens_tree_free(tree);
    return listed;
}

/* Leaves ENTRY with variant 0 if the pack has no such unit. */
static bool find_variant(struct pgolens_pack *pack, const char *source, unsigned long variant,
                         struct pgolens_pack_entry *entry, struct pgolens_error *error)
{
    uint32_t first = 0;
    entry->variant = 0;
    if (!pgolens_pack_seek(pack, source, false, &first, error))
        return false;
    if (variant - 1 >= pack->unit_count - first)
        return true;
    if (!pgolens_pack_read_entry(pack, first + (uint32_t)(variant - 1), entry, error))
        return false;
    if (strcmp(entry->source, source) != 0)
        entry->variant = 0;
    return true;
}

/* NAME is the member's, without its suffix. */
static bool load_member(struct pgolens_pack *pack, char *name, struct pgolens_bytes *contents,
                        struct pgolens_error *error)
{
    struct pgolens_pack_entry entry;
    char *tilde = strrchr(name, '~');
    if (!find_variant(pack, name, 1, &entry, error))
        return false;
    if (entry.variant == 0 && tilde) {
        *tilde = '\0';
        if (!find_variant(pack, name, strtoul(tilde + 1, NULL, 10), &entry, error))
            return false;
    }
    if (entry.variant == 0)
        return pgolens_fail(error, PGOLENS_CAUSE_MISSING, "the packed profile has no such unit");
    return pgolens_pack_gcda(pack, &entry, contents, error);
}

bool pgolens_profile_load(const char *path, struct pgolens_bytes *contents,
                          struct pgolens_error *error)
{
    char split[PATH_MAX];
    struct stat status;
    if (pgolens_load(path, contents, error))
        return true;
    if (stat(path, &status) == 0 || errno != ENOTDIR || strlen(path) >= sizeof split ||
        !pgolens_has_suffix(path, PGOLENS_GCDA_SUFFIX))
        return false;
    size_t length = strlen(path) - strlen(PGOLENS_GCDA_SUFFIX);
    *(char *)mempcpy(split, path, length) = '\0';
    for (char *slash = strrchr(split, '/'); slash;
         slash = memrchr(split, '/', (size_t)(slash - split))) {
        struct pgolens_pack pack;
        *slash = '\0';
        if (stat(split, &status) != 0) {
            *slash = '/';
            continue;
        }
        if (!pgolens_pack_open(split, &pack, error))
            return false;
        bool loaded = load_member(&pack, slash + 1, contents, error);
        pgolens_pack_close(&pack);
        return loaded;
    }
    return false;
}
