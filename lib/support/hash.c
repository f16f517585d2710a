#include "lib/support/hash.h"

#include <endian.h>
#include <string.h>

uint64_t pgolens_hash_number(uint64_t seed, uint64_t number)
{
    uint64_t mixed = (seed ^ number) * 0x9e3779b97f4a7c15U + 1;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93U;
    return mixed ^ mixed >> 29;
}

uint64_t pgolens_hash(uint64_t seed, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t word = 0;
    seed = pgolens_hash_number(seed, size);
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        seed = pgolens_hash_number(seed, le64toh(word));
    }
    word = 0;
    while (size > 0)
        word = word << 8 | next[--size];
    return pgolens_hash_number(seed, word);
}
