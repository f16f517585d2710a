#include "cli/profiles/unit_pairs.h"

#include "lib/support/hash.h"
#include "lib/support/number_set.h"
#include "lib/check/path_advice.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/profile_tree.h"

static bool is_gcda(const char *name)
{
    return pgolens_has_suffix(name, PGOLENS_GCDA_SUFFIX);
}

/* It leaves out the idents, since those of statics change with the name of the output. */
static uint32_t shape_of(const struct pgolens_tree_file *file)
{
    struct pgolens_gcda gcda;
    struct pgolens_error ignored;
    uint64_t shape = pgolens_profile_stem(file->relative);
    if (!pgolens_gcda_read(file->path, &gcda, &ignored))
        return (uint32_t)shape;
    for (size_t i = 0; i < gcda.function_count; i++)
        if (pgolens_is_real_function(&gcda.functions[i]))
            shape = pgolens_hash_number(shape, gcda.functions[i].cfg_checksum);
    pgolens_gcda_free(&gcda);
    return (uint32_t)shape;
}

/* The pair that lacks its second side and suits FILE best, or null. */
static struct unit_pair *find_partner(const struct unit_pairs *pairs,
                                      const struct pgolens_set *shapes,
                                      const struct pgolens_tree_file *file)
{
    struct unit_pair *best = NULL;
    struct pgolens_related found =
        shapes->count ? pgolens_set_related(shapes, shape_of(file)) : (struct pgolens_related){0};
    for (uint32_t i = 0; i < found.count; i++) {
        struct unit_pair *pair = &pairs->items[(uint32_t)found.items[i]];
        if (!pair->files[1] &&
            (!best || pgolens_path_likeness(pair->files[0]->relative, file->relative) >
                          pgolens_path_likeness(best->files[0]->relative, file->relative)))
            best = pair;
    }
    return best;
}

bool pair_units(char *const roots[2], struct unit_pairs *pairs)
{
    struct pgolens_tree a, b;
    struct pgolens_set shapes = {0};
    if (!list_profiles(roots[0], is_gcda, &a) || !list_profiles(roots[1], is_gcda, &b))
        return false;
    pairs->items = keep_array(a.file_count + b.file_count, sizeof *pairs->items);
    for (pairs->count = 0; pairs->count < a.file_count; pairs->count++) {
        const struct pgolens_tree_file *file = &a.files[pairs->count];
        pairs->items[pairs->count] =
            (struct unit_pair){{file, pgolens_tree_find(&b, file->relative)}};
        if (!pairs->items[pairs->count].files[1])
            pgolens_set_relate(&shapes, shape_of(file), (uint32_t)pairs->count);
    }
    must(pgolens_set_seal(&shapes) ? &shapes : NULL);
    for (const struct pgolens_tree_file *file = b.files; file < b.files + b.file_count; file++) {
        if (pgolens_tree_find(&a, file->relative))
            continue;
        struct unit_pair *pair = find_partner(pairs, &shapes, file);
        (pair ? pair : &pairs->items[pairs->count++])->files[1] = file;
    }
    pgolens_set_free(&shapes);
    return true;
}

void read_pair(struct unit_pair *pair, struct pgolens_unit storage[2],
               const struct pgolens_unit *units[2])
{
    for (int side = 0; side < 2; side++) {
        struct pgolens_error error;
        storage[side] = (struct pgolens_unit){0};
        if (pair->files[side] &&
            !pgolens_unit_read(pair->files[side]->path, &storage[side], &error)) {
            complain("%s: left out: %s", pair->files[side]->path, error.message);
            pair->files[side] = NULL;
        }
        units[side] = pair->files[side] ? &storage[side] : NULL;
    }
}
