#include "lib/stale/follow.h"

#include <string.h>

#include "lib/support/number_set.h"

/* In instructions.  Smaller functions have equal bodies by chance. */
enum { LEAST_TELLING_SIZE = 10 };

static bool pair_by_key(const struct pgolens_unit_map *map, const bool *still_there,
                        struct pgolens_newcomer *newcomers, size_t count, bool by_body)
{
    struct pgolens_set olds = {0}, news = {0}, taken = {0};
    for (size_t i = 0; i < count; i++)
        if (newcomers[i].was)
            pgolens_set_add(&taken, (uint64_t)(newcomers[i].was - map->functions));
        else
            pgolens_set_relate(&news, by_body ? newcomers[i].body : newcomers[i].signature,
                               (uint32_t)i);
    bool whole = pgolens_set_seal(&taken) && pgolens_set_seal(&news);
    for (uint32_t i = 0; whole && i < map->function_count; i++) {
        const struct pgolens_map_function *old = &map->functions[i];
        if (!still_there[i] && old->block_count > 0 && !pgolens_set_has(&taken, i))
            pgolens_set_relate(&olds, by_body ? pgolens_details_of(map, old)->body : old->signature,
                               i);
    }
    whole = whole && pgolens_set_seal(&olds);
    for (size_t i = 0; whole && i < news.count; i++) {
        uint32_t key = (uint32_t)(news.items[i] >> 32);
        struct pgolens_related partners = pgolens_set_related(&olds, key);
        if (partners.count == 1 && pgolens_set_related(&news, key).count == 1)
            newcomers[(uint32_t)news.items[i]].was = &map->functions[(uint32_t)partners.items[0]];
    }
    pgolens_set_free(&olds);
    pgolens_set_free(&news);
    pgolens_set_free(&taken);
    return whole;
}

bool pgolens_follow_renamed(const struct pgolens_unit_map *map, const bool *still_there,
                            struct pgolens_newcomer *newcomers, size_t count)
{
    return (!pgolens_unit_details(map) || pair_by_key(map, still_there, newcomers, count, true)) &&
           pair_by_key(map, still_there, newcomers, count, false);
}

enum likeness { UNLIKE, SAME_BODY, SAME_NAME, SAME_NAME_AND_BODY };

static enum likeness likeness_of(const struct pgolens_unit_map *map,
                                 const struct pgolens_map_function *old,
                                 const struct pgolens_newcomer *newcomer)
{
    const struct pgolens_function_details *details = pgolens_details_of(map, old);
    bool same_body = details && details->body == newcomer->body;
    bool same_name = strcmp(old->name, newcomer->name) == 0;
    bool telling = same_body && newcomer->size >= LEAST_TELLING_SIZE;
    if (!same_name && !telling)
        return UNLIKE;
    /* A header's function has not moved: one more unit has a copy of it. */
    if (old->file > 0 && strcmp(basename(map->files[old->file]), basename(newcomer->file)) == 0)
        return UNLIKE;
    if (strcmp(newcomer->name, "main") == 0 && !telling)
        return UNLIKE;
    return !same_name ? SAME_BODY : same_body ? SAME_NAME_AND_BODY : SAME_NAME;
}

size_t pgolens_follow_moved(const struct pgolens_unit *const *units, size_t count,
                            struct pgolens_newcomer *newcomer)
{
    const struct pgolens_map_function *best = NULL;
    enum likeness most = UNLIKE;
    size_t home = 0;
    bool ambiguous = false;
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < units[i]->map.function_count; k++) {
            const struct pgolens_map_function *old = &units[i]->map.functions[k];
            enum likeness likeness = likeness_of(&units[i]->map, old, newcomer);
            if (likeness > most) {
                best = old;
                most = likeness;
                home = i;
                ambiguous = false;
            } else if (best && likeness == most) {
                ambiguous |= strcmp(old->name, best->name) != 0 ||
                             strcmp(units[i]->map.files[0], units[home]->map.files[0]) != 0;
            }
        }
    newcomer->was = ambiguous ? NULL : best;
    return home;
}
