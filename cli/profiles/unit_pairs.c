#include "cli/profiles/unit_pairs.h"

#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/profiles/inputs.h"
#include "lib/merge/relabel.h"

bool pair_units(char *const roots[2], struct unit_pairs *pairs)
{
    struct inputs inputs = {0};
    *pairs = (struct unit_pairs){0};
    if (!read_inputs(roots, 2, 0, &inputs))
        return false;
    bool paired =
        pgolens_pair_copies(inputs.copies, inputs.copy_count, false, &kept_pool, &pairs->groups) &&
        pgolens_labels_make(inputs.copies, inputs.copy_count, false, pairs->labels, 2);
    return must(paired ? pairs : NULL);
}

static bool read_copy(const struct unit_pairs *pairs, const struct pgolens_copy *copy,
                      struct pgolens_unit *unit, struct pgolens_error *error)
{
    if (!pgolens_unit_read(copy->path, unit, error))
        return false;
    if (!pairs->labels[copy->input].moves_idents)
        return true;
    struct pgolens_bytes gcda = {0};
    must(pgolens_relabel(&(struct pgolens_relabelling){.labels = pairs->labels}, copy, unit)
             ? unit
             : NULL);
    pgolens_gcda_encode(&unit->gcda, &gcda);
    pgolens_unit_free(unit);
    bool read = pgolens_unit_parse(must(gcda.failed ? NULL : gcda.data), gcda.size, unit, error);
    pgolens_bytes_free(&gcda);
    return read;
}

const char *read_pair(const struct unit_pairs *pairs, size_t number, struct pgolens_unit storage[2],
                      const struct pgolens_unit *units[2])
{
    const struct pgolens_group *group = &pairs->groups.items[number];
    storage[0] = storage[1] = (struct pgolens_unit){0};
    units[0] = units[1] = NULL;
    for (size_t i = 0; i < group->count; i++) {
        const struct pgolens_copy *copy = group->copies[i];
        struct pgolens_error error;
        if (read_copy(pairs, copy, &storage[copy->input], &error))
            units[copy->input] = &storage[copy->input];
        else
            complain("%s: left out: %s", copy->path, error.message);
    }
    return group->copies[0]->path;
}
