/* Decodes the .xz FILE, ROUNDS times, and prints a checksum of samples; the decoder verifies the
 * full CRC. */
#include <stdio.h>
#include <stdlib.h>

#include "lzma.h"

static uint8_t packed[4 << 20], chunk[1 << 16];

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    size_t size = fread(packed, 1, sizeof packed, file);
    lzma_stream stream = LZMA_STREAM_INIT;
    unsigned sum = 0;
    for (int rounds = atoi(argv[2]); rounds > 0; rounds--) {
        lzma_ret status = lzma_stream_decoder(&stream, UINT64_MAX, 0);
        stream.next_in = packed;
        stream.avail_in = size;
        while (status == LZMA_OK) {
            stream.next_out = chunk;
            stream.avail_out = sizeof chunk;
            status = lzma_code(&stream, LZMA_FINISH);
            for (size_t i = 0; i < sizeof chunk - stream.avail_out; i += 64)
                sum = sum * 31 + chunk[i];
        }
        if (status != LZMA_STREAM_END)
            return 1;
    }
    lzma_end(&stream);
    printf("%08x\n", sum);
    return 0;
}
