/* What version 2 added to the unit map: how the unit was compiled, and enough of each function to
   know it again after an edit.  It lies apart because the released structs cannot grow. */
#ifndef PGOLENS_PROFILES_MAP_DETAILS_H
#define PGOLENS_PROFILES_MAP_DETAILS_H

#include "pgolens/bytes.h"
#include "pgolens/gcda.h"
#include "pgolens/unit_map.h"

/* Hashes of a block's statements, in which no place and no number of GCC's own has a part. */
struct pgolens_block_print {
    uint16_t tail; /* of the last, with what it reads; 0 for a block that has none */
    uint8_t whole; /* of all */
};

/* Tells the ways out of a branch apart.  It is ONLY for a fake arc, and where there is one way. */
enum pgolens_arc_label {
    PGOLENS_ARC_ONLY,
    PGOLENS_ARC_TRUE,
    PGOLENS_ARC_FALSE,
    PGOLENS_ARC_THROW,
    PGOLENS_ARC_DEFAULT,
    PGOLENS_ARC_FIRST_CASE /* plus the lowest value that leads there */
};

/* One of GCC's histograms. */
struct pgolens_value_site {
    uint32_t block;
    enum pgolens_counter_kind kind;
};

struct pgolens_function_details {
    uint32_t body;    /* a hash of its statements, whatever its name and its blocks are */
    uint32_t guesses; /* of its blocks, and of the guesses that decide what arcs are counted */
    bool has_musttail;
    struct pgolens_block_print *blocks; /* as many as the function has */
    uint32_t *arc_labels;               /* likewise */
    uint32_t value_count;
    struct pgolens_value_site *values; /* in the order of their counters */
};

struct pgolens_map_details {
    const char *flags;    /* those that can change its control flow, with a space between them */
    uint64_t source_hash; /* see compile.h; 0 if the source could not be read */
    /* 1 + how many folders below the working directory the output lay; 0 if it lay elsewhere. */
    uint32_t output_depth;
    struct pgolens_function_details *functions; /* as many as the map has, in its order */
};

/* Null for a map of version 1, and for one that the caller put together. */
const struct pgolens_map_details *pgolens_unit_details(const struct pgolens_unit_map *map);

/* Those of FUNCTION, which is one of MAP's own; null likewise. */
const struct pgolens_function_details *
pgolens_details_of(const struct pgolens_unit_map *map, const struct pgolens_map_function *function);

/* Appends MAP, and DETAILS unless they are null. */
void pgolens_map_append(const struct pgolens_unit_map *map,
                        const struct pgolens_map_details *details, struct pgolens_bytes *out);

/* Memory that lives as long as MAP, a decoded one. */
void **pgolens_map_pool(struct pgolens_unit_map *map);

#endif
