#include "lib/support/cursor.h"

#include <endian.h>
#include <string.h>

struct pgolens_cursor pgolens_cursor_over(const void *bytes, size_t size)
{
    return (struct pgolens_cursor){bytes, size, false};
}

void pgolens_cursor_fail(struct pgolens_cursor *cursor)
{
    cursor->failed = true;
    cursor->left = 0;
}

/* The only place that moves a cursor.  Null if SIZE bytes are not there. */
static const unsigned char *take(struct pgolens_cursor *cursor, size_t size)
{
    const unsigned char *start = cursor->next;
    if (size > cursor->left || !start) {
        pgolens_cursor_fail(cursor);
        return NULL;
    }
    cursor->next += size;
    cursor->left -= size;
    return start;
}

struct pgolens_cursor pgolens_cursor_part(struct pgolens_cursor *cursor, size_t size)
{
    const unsigned char *start = take(cursor, size);
    return (struct pgolens_cursor){start, start ? size : 0, cursor->failed};
}

uint32_t pgolens_cursor_u32(struct pgolens_cursor *cursor)
{
    uint32_t value = 0;
    const unsigned char *bytes = take(cursor, sizeof value);
    if (bytes)
        memcpy(&value, bytes, sizeof value);
    return le32toh(value);
}

uint64_t pgolens_cursor_u64(struct pgolens_cursor *cursor)
{
    uint64_t value = 0;
    const unsigned char *bytes = take(cursor, sizeof value);
    if (bytes)
        memcpy(&value, bytes, sizeof value);
    return le64toh(value);
}

void pgolens_cursor_i64s(struct pgolens_cursor *cursor, int64_t *values, uint32_t count)
{
    const unsigned char *bytes = take(cursor, count * sizeof *values);
    if (!bytes)
        return;
    memcpy(values, bytes, count * sizeof *values);
    for (uint32_t i = 0; i < count; i++)
        values[i] = (int64_t)le64toh((uint64_t)values[i]);
}

uint64_t pgolens_cursor_varint(struct pgolens_cursor *cursor)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const unsigned char *byte = take(cursor, 1);
        if (!byte || (shift == 63 && *byte > 1))
            break;
        value |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80)
            return value;
    }
    pgolens_cursor_fail(cursor);
    return 0;
}

static uint32_t at_most(struct pgolens_cursor *cursor, uint64_t value, uint64_t most)
{
    if (value <= most && value <= UINT32_MAX)
        return (uint32_t)value;
    pgolens_cursor_fail(cursor);
    return 0;
}

uint32_t pgolens_cursor_varint32(struct pgolens_cursor *cursor)
{
    return at_most(cursor, pgolens_cursor_varint(cursor), UINT32_MAX);
}

uint32_t pgolens_cursor_index(struct pgolens_cursor *cursor, size_t limit)
{
    if (limit == 0)
        pgolens_cursor_fail(cursor);
    return at_most(cursor, pgolens_cursor_varint(cursor), limit - 1);
}

uint32_t pgolens_cursor_length(struct pgolens_cursor *cursor, size_t item_size)
{
    uint64_t length = pgolens_cursor_varint(cursor);
    return at_most(cursor, length, cursor->left / item_size);
}

const char *pgolens_cursor_string(struct pgolens_cursor *cursor)
{
    size_t length = cursor->left ? strnlen((const char *)cursor->next, cursor->left) : 0;
    const unsigned char *start = take(cursor, length + 1);
    return start ? (const char *)start : "";
}
