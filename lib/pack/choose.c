#include "lib/pack/choose.h"

#include "lib/pack/format.h"
#include "lib/profiles/map_details.h"
#include "lib/support/number_set.h"

/* In falling order of importance. */
enum { SAME_BODIES, SAME_NAMES, NEARNESS, SAME_FLAGS, SAME_LIST, MERITS };

struct chooser {
    struct pgolens_pack *pack;
    const struct pgolens_compile *compile;
    struct pgolens_set functions; /* relates the key of a name to its body */
    struct pgolens_set bodies;
    size_t best[MERITS];
};

/* Twice the parts that NAME shares with the end of PATH, and one more if those are all of them. */
static uint32_t nearness(const char *name, const char *path)
{
    size_t left = strlen(name), path_left = strlen(path);
    uint32_t parts = 0;
    for (; left > 0 && path_left > 0 && name[left - 1] == path[path_left - 1]; left--, path_left--)
        parts += name[left - 1] == '/';
    return left == 0 && (path_left == 0 || path[path_left - 1] == '/') ? 2 * parts + 3 : 2 * parts;
}

/* Fills MERITS.  A unit in another folder must be much the same; otherwise one function will do. */
static bool fits(const struct chooser *chooser, const struct pgolens_unit_map *map, bool whole_name,
                 size_t merits[MERITS])
{
    const struct pgolens_map_details *details = pgolens_unit_details(map);
    size_t own = chooser->compile->function_count, known_bodies = 0;
    for (uint32_t i = 0; i < map->function_count; i++) {
        uint32_t key = pgolens_symbol_key(map->functions[i].name);
        merits[SAME_NAMES] += pgolens_set_related(&chooser->functions, key).count > 0;
        if (!details)
            continue;
        uint32_t body = details->functions[i].body;
        merits[SAME_BODIES] += pgolens_set_has(&chooser->functions, (uint64_t)key << 32 | body);
        known_bodies += pgolens_set_has(&chooser->bodies, body);
    }
    merits[SAME_FLAGS] = details && strcmp(details->flags, chooser->compile->flags) == 0;
    merits[SAME_LIST] = map->function_count == own;
    if (whole_name)
        return merits[SAME_NAMES] + known_bodies > 0;
    return 2 * merits[SAME_BODIES] > own ||
           (merits[SAME_NAMES] > 1 && 2 * merits[SAME_NAMES] > own);
}

static int compare_merits(const size_t a[MERITS], const size_t b[MERITS])
{
    for (size_t i = 0; i < MERITS; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

static bool consider(struct chooser *chooser, uint32_t number, uint32_t near,
                     struct pgolens_choice *choice, struct pgolens_error *error)
{
    struct pgolens_pack_entry entry;
    struct pgolens_unit unit;
    size_t merits[MERITS] = {[NEARNESS] = near};
    if (!pgolens_pack_read_entry(chooser->pack, number, &entry, error) ||
        !pgolens_pack_unit(chooser->pack, &entry, &unit, error))
        return false;
    int order = !fits(chooser, &unit.map, near % 2, merits) ? -1
                : choice->found                             ? compare_merits(merits, chooser->best)
                                                            : 1;
    if (order > 0) {
        pgolens_unit_free(&choice->unit);
        *choice = (struct pgolens_choice){.found = true, .entry = entry, .unit = unit};
        memcpy(chooser->best, merits, sizeof merits);
        return true;
    }
    if (order == 0 && strcmp(entry.source, choice->entry.source) != 0) {
        choice->ambiguous = true;
        choice->rival = entry;
    }
    pgolens_unit_free(&unit);
    return true;
}

/* Relates the nearness of each unit with the compile's file name, negated, to its number. */
static bool list_candidates(struct chooser *chooser, struct pgolens_set *candidates,
                            struct pgolens_error *error)
{
    const char *source = chooser->compile->source;
    struct pgolens_pack_entry entry;
    uint32_t number = 0;
    if (!pgolens_pack_seek(chooser->pack, source, true, &number, error))
        return false;
    for (; number < chooser->pack->unit_count; number++) {
        if (!pgolens_pack_read_entry(chooser->pack, number, &entry, error))
            return false;
        if (strcmp(basename(entry.source), basename(source)) != 0)
            break;
        pgolens_set_relate(candidates, ~nearness(entry.source, source), number);
    }
    return true;
}

bool pgolens_pack_choose(struct pgolens_pack *pack, const struct pgolens_compile *compile,
                         struct pgolens_choice *choice, struct pgolens_error *error)
{
    struct chooser chooser = {.pack = pack, .compile = compile};
    struct pgolens_set candidates = {0};
    *choice = (struct pgolens_choice){0};
    for (size_t i = 0; i < compile->function_count; i++) {
        pgolens_set_relate(&chooser.functions, pgolens_symbol_key(compile->functions[i].name),
                           compile->functions[i].body);
        pgolens_set_add(&chooser.bodies, compile->functions[i].body);
    }
    bool whole = list_candidates(&chooser, &candidates, error) &&
                 ((pgolens_set_seal(&candidates) && pgolens_set_seal(&chooser.functions) &&
                   pgolens_set_seal(&chooser.bodies)) ||
                  pgolens_out_of_memory(error));
    for (size_t i = 0; whole && i < candidates.count; i++) {
        uint32_t near = ~(uint32_t)(candidates.items[i] >> 32);
        /* A shorter whole name may yet be the one, in a checkout that is named like a folder. */
        if (!choice->found || near % 2 || near == chooser.best[NEARNESS])
            whole = consider(&chooser, (uint32_t)candidates.items[i], near, choice, error);
    }
    if (!whole || choice->ambiguous) {
        pgolens_unit_free(&choice->unit);
        choice->found = false;
    }
    pgolens_set_free(&candidates);
    pgolens_set_free(&chooser.functions);
    pgolens_set_free(&chooser.bodies);
    return whole;
}
