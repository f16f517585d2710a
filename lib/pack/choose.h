/* Which unit of a packed profile a compile is. */
#ifndef PGOLENS_PACK_CHOOSE_H
#define PGOLENS_PACK_CHOOSE_H

#include "lib/pack/read.h"

struct pgolens_own_function {
    const char *name;
    uint32_t body; /* as in map_details.h */
};

struct pgolens_compile {
    const char *source; /* absolute, and free of `.` and `..` */
    const char *flags;
    size_t function_count;
    const struct pgolens_own_function *functions;
};

struct pgolens_choice {
    bool found;
    bool ambiguous; /* ENTRY and RIVAL are of two sources, and fit equally: neither is taken */
    struct pgolens_pack_entry entry, rival;
    struct pgolens_unit unit; /* if found, for the caller to free */
};

/* Takes the source whose name shares most folders with the end of the compile's, and among equals
   the unit with most of its functions.  It reads no unit of another file name. */
bool pgolens_pack_choose(struct pgolens_pack *pack, const struct pgolens_compile *compile,
                         struct pgolens_choice *choice, struct pgolens_error *error);

#endif
