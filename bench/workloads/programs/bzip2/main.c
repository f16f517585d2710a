/* Compresses and decompresses FILE, ROUNDS times, and prints a checksum of the compressed bytes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bzlib.h"

enum { CAPACITY = 4 << 20 };
static char plain[CAPACITY], packed[CAPACITY], unpacked[CAPACITY];

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    unsigned size = fread(plain, 1, CAPACITY, file), sum = 0;
    for (int round = 0, rounds = atoi(argv[2]); round < rounds; round++) {
        unsigned packed_size = CAPACITY, unpacked_size = CAPACITY;
        if (BZ2_bzBuffToBuffCompress(packed, &packed_size, plain, size, 9 - round % 8, 0, 0) !=
                BZ_OK ||
            BZ2_bzBuffToBuffDecompress(unpacked, &unpacked_size, packed, packed_size, 0, 0) !=
                BZ_OK ||
            unpacked_size != size || memcmp(plain, unpacked, size))
            return 1;
        for (unsigned i = 0; i < packed_size; i++)
            sum = sum * 31 + (unsigned char)packed[i];
    }
    printf("%08x\n", sum);
    return 0;
}
