/* GCC's profile files, as versions 11 to 16 write them. */
#ifndef PGOLENS_GCDA_H
#define PGOLENS_GCDA_H

#include <stddef.h>
#include <stdint.h>

#include "bytes.h"
#include "error.h"

#define PGOLENS_GCDA_SUFFIX ".gcda"

enum pgolens_counter_kind {
    PGOLENS_COUNTER_ARCS,
    PGOLENS_COUNTER_INTERVAL,
    PGOLENS_COUNTER_POW2,
    PGOLENS_COUNTER_TOPN,
    PGOLENS_COUNTER_INDIRECT_CALL,
    PGOLENS_COUNTER_AVERAGE,
    PGOLENS_COUNTER_IOR,
    PGOLENS_COUNTER_FIRST_CALL,
    PGOLENS_COUNTER_CONDITIONS,
    PGOLENS_COUNTER_PATHS,
    PGOLENS_COUNTER_KINDS
};

struct pgolens_counters {
    bool present;
    uint32_t count;
    int64_t *values; /* null where all are zero */
};

struct pgolens_gcda_function {
    uint32_t ident, line_checksum, cfg_checksum; /* ident 0: a placeholder for one not emitted */
    struct pgolens_counters counters[PGOLENS_COUNTER_KINDS];
};

struct pgolens_gcda {
    unsigned gcc_major;
    uint32_t version, stamp, checksum;
    uint32_t runs, sum_max;
    size_t function_count;
    struct pgolens_gcda_function *functions; /* in file order, our own record included */
    void *storage;
};

bool pgolens_gcda_parse(const unsigned char *bytes, size_t size, struct pgolens_gcda *gcda,
                        struct pgolens_error *error);
bool pgolens_gcda_read(const char *path, struct pgolens_gcda *gcda, struct pgolens_error *error);
void pgolens_gcda_free(struct pgolens_gcda *gcda);

/* Appends the file that GCDA was, or could have been, parsed from. */
void pgolens_gcda_encode(const struct pgolens_gcda *gcda, struct pgolens_bytes *out);

/* One site of the top-N or indirect-call counters.  libgcov keeps this many pairs at most. */
enum { PGOLENS_HISTOGRAM_PAIRS = 32 };
struct pgolens_histogram {
    int64_t total; /* negated once a merge has dropped a pair */
    uint32_t pair_count;
    const int64_t *pairs; /* value, count, value, count... */
};

bool pgolens_counters_are_histograms(enum pgolens_counter_kind kind);

/* Gives the site at *POSITION, which starts as 0, and moves on.  False after the last. */
bool pgolens_next_histogram(const struct pgolens_counters *counters, uint32_t *position,
                            struct pgolens_histogram *histogram);

#endif
