/* What a summary needs of one profile file, whatever its format. */
#ifndef PGOLENS_PROFILES_DIGEST_H
#define PGOLENS_PROFILES_DIGEST_H

#include "lib/profiles/activity.h"
#include "lib/contexts/record.h"

struct pgolens_definition {
    const char *name;
    uint32_t ident, flags, size, signature;
    bool emitted; /* the linker kept this copy */
    /* These are for telling people about it, and a format may leave them zero. */
    bool ran;
    const char *file;
    uint32_t line;
};

struct pgolens_digest {
    uint64_t key;
    unsigned gcc_major;
    uint32_t runs, sum_max;
    uint32_t map_checksum; /* its term in a module's id */
    bool defines_main;
    uint32_t module_count, bin_count, callee_count, definition_count;
    const uint64_t *modules;        /* as in unit_map.h */
    const struct pgolens_bin *bins; /* compacted */
    const uint64_t *callees;        /* idents that it called through a pointer */
    const struct pgolens_definition *definitions;
    struct pgolens_context_record contexts;
    /* The rest is for telling people about the profile, and a format may leave it zero. */
    const char *path;   /* as it was read */
    const char *source; /* as the compiler spelled it; "" without a map */
    bool counted_twice; /* as in unit.h */
    uint32_t version;   /* as in gcda.h */
    uint32_t activity_count;
    const struct pgolens_activity *activities; /* of the functions that ran */
};

/* Whether a file of this NAME is in a format that pgolens_digest_read knows. */
bool pgolens_is_profile_name(const char *name);

/* The digest's arrays come from POOL.  It points to PATH. */
bool pgolens_digest_read(const char *path, enum pgolens_weight weight, void **pool,
                         struct pgolens_digest *digest, struct pgolens_error *error);

/* The same for a unit in memory.  False when memory runs out. */
bool pgolens_digest_unit(const struct pgolens_unit *unit, enum pgolens_weight weight, void **pool,
                         struct pgolens_digest *digest);

#endif
