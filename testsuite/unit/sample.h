/* Made-up profiles whose true counts are known.  The benchmarks use them too. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "pgolens/unit.h"

struct sample_request {
    uint64_t build; /* seeds the functions and their graphs */
    uint64_t run;   /* seeds the counts */
    uint32_t function_count, most_blocks;
    unsigned gcc_major; /* 0 for 12 */
    bool stock;         /* trained without the plugin */
    bool has_main;
};

struct sample {
    struct pgolens_gcda gcda; /* our record, if any, comes last */
    struct pgolens_unit_map map;
    int64_t **arcs; /* the true count of every arc, by function */
    uint32_t map_checksum;
    void *pool;
};

void sample_make(struct sample_request request, struct sample *sample);

/* Replaces one kind of counters of a function. */
void sample_set(struct sample *sample, size_t function, enum pgolens_counter_kind kind,
                const int64_t *values, size_t count);
#define SAMPLE_SET(sample, function, kind, ...)                                                    \
    sample_set(sample, function, kind, (const int64_t[]){__VA_ARGS__},                             \
               sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

/* Records that these units ran as one module in PROCESS. */
void sample_link(struct sample *const *units, size_t count, uint32_t process);
#define SAMPLE_LINK(process, ...)                                                                  \
    sample_link((struct sample *const[]){__VA_ARGS__},                                             \
                sizeof((struct sample *const[]){__VA_ARGS__}) / sizeof(struct sample *), process)

/* Writes the profile, and any folders above it.  Aborts on failure. */
void sample_write(const struct sample *sample, const char *path);
void sample_free(struct sample *sample);

/* Writes any file in the same way, keeping the inode of one that is there. */
void write_file(const char *path, const void *bytes, size_t size);

#endif
