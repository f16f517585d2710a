#include "lib/summary/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "lib/support/hash.h"
#include "lib/summary/build.h"
#include "lib/summary/format.h"
#include "lib/support/whole_file.h"

/* A compile that is suspended with the lock must not stop the others for ever. */
enum { LOCK_POLL_MICROSECONDS = 4000, LOCK_POLLS = 5000 };

static uint64_t fingerprint_of(const struct pgolens_tree *tree)
{
    uint64_t hash = pgolens_hash(0, PGOLENS_VERSION, sizeof PGOLENS_VERSION);
    for (size_t i = 0; i < tree->file_count; i++)
        hash = pgolens_hash(pgolens_hash_number(hash, tree->files[i].identity),
                            tree->files[i].relative, strlen(tree->files[i].relative));
    for (size_t i = 0; i < tree->closed_count; i++)
        hash = pgolens_hash(hash, tree->closed[i], strlen(tree->closed[i]));
    return hash;
}

/* A file that was written in the tick of the clock in which the walk began could be written again
   and keep its ctime.  Some file systems count in whole seconds, or in twos. */
static bool has_settled(const struct pgolens_tree *tree, struct timespec walked)
{
    for (size_t i = 0; i < tree->file_count; i++) {
        struct timespec changed = tree->files[i].changed;
        if (changed.tv_nsec == 0
                ? labs(walked.tv_sec - changed.tv_sec) <= 2
                : changed.tv_sec == walked.tv_sec && changed.tv_nsec >= walked.tv_nsec)
            return false;
    }
    return true;
}

static bool cache_path(const struct pgolens_cache *cache, bool in_root, char path[PATH_MAX])
{
    if (in_root)
        return snprintf(path, PATH_MAX, "%s/.pgolens-cache-%u", cache->root, cache->gcc_major) <
               PATH_MAX;
    unsigned levels = 0;
    if (!cache->refuge)
        return false;
    for (const char *rest = cache->refuge + strlen(cache->root); *rest; rest++)
        levels += *rest == '/';
    return snprintf(path, PATH_MAX, "%s/.pgolens-cache-%u-up%u", cache->refuge, cache->gcc_major,
                    levels) < PATH_MAX;
}

/* The file is a summary, then the fingerprint of the profiles that it was made from. */
static struct pgolens_summary *load_from(const struct pgolens_cache *cache, bool in_root)
{
    char path[PATH_MAX];
    struct pgolens_bytes file;
    struct pgolens_error ignored;
    if (!cache_path(cache, in_root, path) || !pgolens_load(path, &file, &ignored))
        return NULL;
    struct pgolens_cursor in = pgolens_cursor_over(file.data, file.size);
    file.size = pgolens_cursor_part(&in, file.size - sizeof cache->fingerprint).left;
    if (pgolens_cursor_u64(&in) == cache->fingerprint && !in.failed)
        return pgolens_summary_open(&file, &ignored);
    pgolens_bytes_free(&file);
    return NULL;
}

static struct pgolens_summary *load(const struct pgolens_cache *cache)
{
    struct pgolens_summary *summary = load_from(cache, true);
    return summary ? summary : load_from(cache, false);
}

/* The lock is on the folder itself, so it leaves no file.  Where no cache can be written, nothing
   is gained by taking turns. */
static int take_lock(const struct pgolens_cache *cache)
{
    if (access(cache->root, W_OK) != 0 && (!cache->refuge || access(cache->refuge, W_OK) != 0))
        return -1;
    int folder = open(cache->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return -1;
    for (int poll = 0; poll < LOCK_POLLS; poll++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0)
            return folder;
        if (errno != EWOULDBLOCK && errno != EINTR)
            break;
        usleep(LOCK_POLL_MICROSECONDS);
    }
    close(folder);
    return -1;
}

static void release_lock(struct pgolens_cache *cache)
{
    if (cache->lock >= 0)
        close(cache->lock);
    cache->lock = -1;
}

struct pgolens_summary *pgolens_cache_begin(struct pgolens_cache *cache,
                                            const struct pgolens_walk *walk,
                                            struct pgolens_error *error)
{
    struct pgolens_tree tree;
    struct timespec walked = {0};
    cache->lock = -1;
    cache->worth_keeping = false;
    clock_gettime(CLOCK_REALTIME_COARSE, &walked);
    if (!pgolens_tree_list(cache->root, walk, &tree, error))
        return NULL;
    cache->fingerprint = fingerprint_of(&tree);
    /* A flat walk is of a folder such as /tmp, where a cache could be anybody's. */
    bool cached = !walk->flat && tree.file_count > 0;
    struct pgolens_summary *summary = cached ? load(cache) : NULL;
    if (cached && !summary) {
        cache->lock = take_lock(cache);
        summary = load(cache);
    }
    if (!summary) {
        struct pgolens_summary_options options = {.gcc_major = cache->gcc_major};
        bool lasting = false;
        summary = pgolens_summary_build(&tree, &options, &lasting, error);
        cache->worth_keeping = summary && lasting && cache->lock >= 0 && has_settled(&tree, walked);
    }
    if (!cache->worth_keeping)
        release_lock(cache);
    pgolens_tree_free(&tree);
    return summary;
}

void pgolens_cache_end(struct pgolens_cache *cache, const struct pgolens_summary *summary,
                       bool in_root)
{
    char path[PATH_MAX];
    if (cache->worth_keeping && cache_path(cache, in_root, path)) {
        struct pgolens_bytes file = {0};
        struct pgolens_error ignored;
        pgolens_bytes_add(&file, summary->file.data, summary->file.size);
        pgolens_bytes_u64(&file, cache->fingerprint);
        pgolens_store(path, "new", &file, &ignored);
        pgolens_bytes_free(&file);
    }
    release_lock(cache);
}
