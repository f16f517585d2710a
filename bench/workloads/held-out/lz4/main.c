#include "../input.h"
#include "lz4hc.h"

static char packed[CAPACITY], unpacked[CAPACITY];

static int one_round(size_t size, int round)
{
    int packed_size = round % 4 ? LZ4_compress_default(input, packed, (int)size, CAPACITY)
                                : LZ4_compress_HC(input, packed, (int)size, CAPACITY, 4);
    if (packed_size <= 0 || LZ4_decompress_safe(packed, unpacked, packed_size, CAPACITY) != (int)size)
        return 1;
    add_to_checksum(packed, packed_size);
    return memcmp(input, unpacked, size);
}
