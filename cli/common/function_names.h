/* Names for the functions that a profile knows only by their idents. */
#ifndef PGOLENS_CLI_COMMON_FUNCTION_NAMES_H
#define PGOLENS_CLI_COMMON_FUNCTION_NAMES_H

#include "lib/dump/dump.h"
#include "pgolens/unit_map.h"

struct known_function {
    uint32_t ident;
    const char *symbol;
    struct pgolens_place place; /* known only from a dump */
};

/* These make functions known: those in the dumps under PATH, if any, and those in MAP. */
void learn_from_dumps(const char *path);
void learn_from_map(const struct pgolens_unit_map *map);

/* Null if the function IDENT is not known. */
const struct known_function *known_function(uint32_t ident);

/* NAME, or words for the function IDENT if it is empty. */
const char *name_or_ident(const char *name, uint32_t ident);

#endif
