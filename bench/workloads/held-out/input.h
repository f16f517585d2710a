/* What these programs share: `prog FILE ROUNDS` works on FILE that often, and prints a checksum. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CAPACITY = 8 << 20 };
static char input[CAPACITY];
static unsigned checksum;

static void add_to_checksum(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += 16)
        checksum = checksum * 31 + ((const unsigned char *)bytes)[i];
}

/* Returns 0 if all went well. */
static int one_round(size_t size, int round);

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    size_t size = fread(input, 1, CAPACITY - 1, file);
    for (int round = 0, rounds = atoi(argv[2]); round < rounds; round++)
        if (one_round(size, round))
            return 1;
    printf("%08x\n", checksum);
    return 0;
}
