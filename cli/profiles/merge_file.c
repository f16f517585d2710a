#include "cli/profiles/merge_file.h"

#include "lib/merge/merge.h"
#include "cli/common/messages.h"

void leave_copy_out(struct merge_copy *copy, const struct pgolens_error *error)
{
    complain("%s: left out: %s", copy->file->path, error->message);
    copy->left_out = true;
}

bool refuse_builds(const char *first, const char *other, const char *difference)
{
    complain("%s and %s are of different builds: %s; nothing was written", first, other,
             difference);
    return false;
}

/* No one compiler could use a sum of several versions, even if they share no file. */
static bool is_of_first_version(const struct pgolens_gcda *gcda, const char *path)
{
    static const char *first;
    static uint32_t version;
    if (!first) {
        first = path;
        version = gcda->version;
    }
    return gcda->version == version ||
           refuse_builds(first, path, "they are from different versions of GCC");
}

static uint64_t scaled(uint64_t weight, double scale)
{
    if (scale >= 1)
        return weight;
    return (double)weight * scale < 1 ? 1 : (uint64_t)((double)weight * scale);
}

static bool add_copies(struct pgolens_merge *merge, struct merge_copy *copies, size_t count,
                       double scale)
{
    const char *first = NULL;
    bool added = true;
    for (struct merge_copy *copy = copies; added && copy < copies + count; copy++) {
        const char *path = copy->file->path;
        struct pgolens_gcda gcda;
        struct pgolens_error error;
        if (copy->left_out)
            continue;
        if (!pgolens_gcda_read(path, &gcda, &error)) {
            leave_copy_out(copy, &error);
            continue;
        }
        first = first ? first : path;
        added = is_of_first_version(&gcda, path);
        if (added && !pgolens_merge_add(merge, &gcda, scaled(copy->weight, scale), &error)) {
            added = false;
            if (error.cause == PGOLENS_CAUSE_VERSION)
                refuse_builds(first, path, error.message);
            else
                complain("%s: %s", path, error.message);
        }
        pgolens_gcda_free(&gcda);
    }
    return added;
}

bool merge_gcda(struct merge_copy *copies, size_t count, struct pgolens_bytes *out)
{
    struct pgolens_merge merge = {0};
    bool merged = add_copies(&merge, copies, count, 1);
    double headroom = pgolens_merge_headroom(&merge);
    if (merged && headroom < 1) {
        complain("%s: its counts saturate: the sum is more than GCC can hold",
                 copies->file->relative);
        pgolens_merge_free(&merge);
        merged = add_copies(&merge, copies, count, headroom);
    }
    if (merged && merge.slots)
        pgolens_merge_encode(&merge, out);
    pgolens_merge_free(&merge);
    return merged;
}
