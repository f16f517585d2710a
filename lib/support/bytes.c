#include "pgolens/bytes.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

void pgolens_bytes_add(struct pgolens_bytes *bytes, const void *data, size_t size)
{
    if (bytes->failed || size == 0)
        return;
    if (size > bytes->capacity - bytes->size) {
        size_t capacity = 2 * bytes->capacity + size + 256;
        void *grown = realloc(bytes->data, capacity);
        if (!grown) {
            bytes->failed = true;
            return;
        }
        bytes->data = grown;
        bytes->capacity = capacity;
    }
    memcpy((char *)bytes->data + bytes->size, data, size);
    bytes->size += size;
}

void pgolens_bytes_u32(struct pgolens_bytes *bytes, uint32_t value)
{
    value = htole32(value);
    pgolens_bytes_add(bytes, &value, sizeof value);
}

void pgolens_bytes_u64(struct pgolens_bytes *bytes, uint64_t value)
{
    value = htole64(value);
    pgolens_bytes_add(bytes, &value, sizeof value);
}

void pgolens_bytes_varint(struct pgolens_bytes *bytes, uint64_t value)
{
    unsigned char encoded[10];
    size_t size = 0;
    for (; value >= 0x80; value >>= 7)
        encoded[size++] = (unsigned char)(value | 0x80);
    encoded[size++] = (unsigned char)value;
    pgolens_bytes_add(bytes, encoded, size);
}

void pgolens_bytes_string(struct pgolens_bytes *bytes, const char *text)
{
    pgolens_bytes_add(bytes, text, strlen(text) + 1);
}

void pgolens_bytes_free(struct pgolens_bytes *bytes)
{
    free(bytes->data);
    *bytes = (struct pgolens_bytes){0};
}

bool pgolens_out_of_memory(struct pgolens_error *error)
{
    return pgolens_fail(error, PGOLENS_CAUSE_SYSTEM, "out of memory");
}
