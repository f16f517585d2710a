#include "../input.h"
#include "zlib.h"

static Bytef packed[CAPACITY], unpacked[CAPACITY];

static int one_round(size_t size, int round)
{
    uLongf packed_size = CAPACITY, unpacked_size = CAPACITY;
    if (compress2(packed, &packed_size, (Bytef *)input, size, 1 + round % 6) != Z_OK ||
        uncompress(unpacked, &unpacked_size, packed, packed_size) != Z_OK)
        return 1;
    add_to_checksum(packed, packed_size);
    return memcmp(input, unpacked, size);
}
