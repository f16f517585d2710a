/* One unit's profile: its counters, and its map if it was trained with the plugin. */
#ifndef PGOLENS_UNIT_H
#define PGOLENS_UNIT_H

#include "gcda.h"
#include "unit_map.h"

struct pgolens_unit {
    struct pgolens_gcda gcda;
    uint64_t key; /* names the unit in a summary; independent of its counts and of where it lies */
    bool has_map;
    struct pgolens_unit_map map;
    const int64_t *probe_counters; /* all probes of the map, in order; null if none was sampled */
    const struct pgolens_gcda_function *record; /* our own, if the profile has it */
    uint32_t module_count;
    uint64_t modules[PGOLENS_HISTOGRAM_PAIRS];    /* the record's top-N values, rising */
    const struct pgolens_map_function **by_ident; /* the map's functions, by rising ident */
    bool counted_twice; /* a forked child and its parent both wrote what ran before the fork */
};

/* A missing or damaged map is no failure: the unit then has none. */
bool pgolens_unit_read(const char *path, struct pgolens_unit *unit, struct pgolens_error *error);
bool pgolens_unit_parse(const unsigned char *bytes, size_t size, struct pgolens_unit *unit,
                        struct pgolens_error *error);
void pgolens_unit_free(struct pgolens_unit *unit);

/* What the map says of FUNCTION, one of the unit's own; null if nothing. */
const struct pgolens_map_function *
pgolens_unit_describe(const struct pgolens_unit *unit,
                      const struct pgolens_gcda_function *function);

#endif
