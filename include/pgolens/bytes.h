/* A growing run of bytes: what cursor.h reads, this writes.
   After a failed allocation `failed` stays set and writes do nothing, so a writer checks once. */
#ifndef PGOLENS_BYTES_H
#define PGOLENS_BYTES_H

#include <stddef.h>
#include <stdint.h>

#include "error.h"

/* Starts as {0}. */
struct pgolens_bytes {
    void *data;
    size_t size, capacity;
    bool failed;
};

void pgolens_bytes_add(struct pgolens_bytes *bytes, const void *data, size_t size);
void pgolens_bytes_u32(struct pgolens_bytes *bytes, uint32_t value);
void pgolens_bytes_u64(struct pgolens_bytes *bytes, uint64_t value);
void pgolens_bytes_varint(struct pgolens_bytes *bytes, uint64_t value);
void pgolens_bytes_string(struct pgolens_bytes *bytes, const char *text);
void pgolens_bytes_free(struct pgolens_bytes *bytes);

/* Fills ERROR for a failed allocation, and returns false. */
bool pgolens_out_of_memory(struct pgolens_error *error);

#endif
