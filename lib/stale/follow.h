/* Finds what a function was in training, when its unit's profile has nothing under its symbol.
   Each answer is only a presumption, which the blocks must then bear out. */
#ifndef PGOLENS_STALE_FOLLOW_H
#define PGOLENS_STALE_FOLLOW_H

#include "lib/profiles/map_details.h"
#include "pgolens/unit.h"

struct pgolens_newcomer {
    const char *name, *file;
    uint32_t body, signature, size;
    const struct pgolens_map_function *was; /* the answer, or null */
};

/* Pairs newcomers with the functions of MAP that are not STILL_THERE, where each is the only one on
   its side with that body, or else with that signature.  False when memory runs out. */
bool pgolens_follow_renamed(const struct pgolens_unit_map *map, const bool *still_there,
                            struct pgolens_newcomer *newcomers, size_t count);

/* Looks among UNITS for the one function that has the newcomer's name and body; failing that its
   name, or its body.  Gives the index of its unit.  Variants of one source count once. */
size_t pgolens_follow_moved(const struct pgolens_unit *const *units, size_t count,
                            struct pgolens_newcomer *newcomer);

#endif
