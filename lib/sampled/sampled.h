/* Sampled profiles: the AutoFDO files that -fauto-profile reads, versions 1 to 3. */
#ifndef PGOLENS_SAMPLED_SAMPLED_H
#define PGOLENS_SAMPLED_SAMPLED_H

#include "lib/summary/curve.h"

#define PGOLENS_SAMPLED_SUFFIX ".afdo"
#define PGOLENS_SAMPLED_DEFAULT_FILE "fbdata.afdo" /* what a bare -fauto-profile reads */

/* What Debian's create_gcov puts where the version belongs.  No GCC takes it. */
#define PGOLENS_SAMPLED_UNVERSIONED 0x3430372aU

enum { PGOLENS_SAMPLED_NEWEST = 3, PGOLENS_SAMPLED_MOST_INLINE_DEPTH = 1000 };

/* An offset has the lines from the function's first in its high half, and a discriminator, which
   tells the blocks of one line apart, in its low half. */
#define PGOLENS_SAMPLED_LINE(offset) ((uint32_t)(offset) >> 16)

struct pgolens_sampled_name {
    const char *symbol;
    const char *file; /* empty where not known, as always before version 3 */
};

struct pgolens_sampled_target {
    uint32_t name; /* index into the profile's names */
    uint64_t count;
};

struct pgolens_sampled_position {
    uint32_t offset;
    uint64_t count;
    size_t target_count;
    struct pgolens_sampled_target *targets; /* of the calls made there */
};

/* A function of the sampled program, or a copy of one that was inlined into another. */
struct pgolens_sampled_function {
    uint32_t name;
    uint32_t offset;              /* of the call that it replaced, if it was inlined */
    uint64_t entries, first_time; /* if it was not; 0 where not known */
    size_t position_count, inlined_count;
    struct pgolens_sampled_position *positions;
    struct pgolens_sampled_function *inlined;
};

struct pgolens_sampled {
    uint32_t version;
    size_t name_count, function_count;
    struct pgolens_sampled_name *names;
    struct pgolens_sampled_function *functions;
    void *storage;
};

/* Whether a file that starts with BYTES is meant to be a sampled profile. */
bool pgolens_sampled_recognise(const void *bytes, size_t size);

/* A failure leaves nothing to free. */
bool pgolens_sampled_parse(const void *bytes, size_t size, struct pgolens_sampled *profile,
                           struct pgolens_error *error);
bool pgolens_sampled_read(const char *path, struct pgolens_sampled *profile,
                          struct pgolens_error *error);
void pgolens_sampled_free(struct pgolens_sampled *profile);

/* Appends PROFILE as a file of its version, which must be 1, 2 or 3. */
void pgolens_sampled_encode(const struct pgolens_sampled *profile, struct pgolens_bytes *out);

uint32_t pgolens_sampled_version_for(unsigned gcc_major);

/* Changes PROFILE into what that GCC can use in full; docs/sampled.md lists how.  *ESTIMATED
   receives the number of functions whose entries had to be estimated. */
bool pgolens_sampled_adapt(struct pgolens_sampled *profile, unsigned gcc_major, size_t *estimated,
                           struct pgolens_error *error);

/* The samples of FUNCTION and of all that was inlined into it. */
uint64_t pgolens_sampled_total(const struct pgolens_sampled_function *function);

/* Those of its hottest line, or of the hottest that was inlined into it. */
uint64_t pgolens_sampled_peak(const struct pgolens_sampled_function *function);

/* Appends the percentile curve of the positions that have samples to POINTS. */
void pgolens_sampled_trace(const struct pgolens_sampled *profile, struct pgolens_bytes *points);

#endif
