/* The bounds-checked reader behind every binary format.  After the first read past the end,
   `failed` stays set and all reads give zero, so a parser checks once, when it is done. */
#ifndef PGOLENS_SUPPORT_CURSOR_H
#define PGOLENS_SUPPORT_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct pgolens_cursor {
    const unsigned char *next;
    size_t left;
    bool failed;
};

struct pgolens_cursor pgolens_cursor_over(const void *bytes, size_t size);
void pgolens_cursor_fail(struct pgolens_cursor *cursor);

/* Steps over SIZE bytes, and gives a cursor that reads only those. */
struct pgolens_cursor pgolens_cursor_part(struct pgolens_cursor *cursor, size_t size);

/* Little-endian, at any alignment. */
uint32_t pgolens_cursor_u32(struct pgolens_cursor *cursor);
uint64_t pgolens_cursor_u64(struct pgolens_cursor *cursor);

/* Reads COUNT of those into VALUES, which it leaves alone if they are not all there. */
void pgolens_cursor_i64s(struct pgolens_cursor *cursor, int64_t *values, uint32_t count);

uint64_t pgolens_cursor_varint(struct pgolens_cursor *cursor);
uint32_t pgolens_cursor_varint32(struct pgolens_cursor *cursor);

/* A varint that must be below LIMIT. */
uint32_t pgolens_cursor_index(struct pgolens_cursor *cursor, size_t limit);

/* The length of a list whose items take at least ITEM_SIZE bytes each: it must fit in what is
   left, so that a length cannot make its reader allocate more than the file could hold. */
uint32_t pgolens_cursor_length(struct pgolens_cursor *cursor, size_t item_size);

/* A string that ends in NUL.  It points into the bytes being read. */
const char *pgolens_cursor_string(struct pgolens_cursor *cursor);

#endif
