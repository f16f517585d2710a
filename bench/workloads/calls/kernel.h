/* What the indirect-call kernels share.  Each is run as: prog SEED ROUNDS [CASE].  */
#ifndef KERNEL_H
#define KERNEL_H

#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static uint64_t random_state;

static inline uint32_t next_random(void)
{
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(random_state >> 33);
}

/* Seeds the generator from the command line and returns the number of rounds.  */
static inline long start(int argc, char **argv)
{
    if (argc < 3) {
        fprintf(stderr, "usage: %s SEED ROUNDS [CASE]\n", argv[0]);
        exit(2);
    }
    random_state = strtoull(argv[1], NULL, 10);
    return atol(argv[2]);
}

static inline int finish(uint64_t checksum)
{
    printf("%016" PRIx64 "\n", checksum);
    return 0;
}

/* Fills PICKS with target numbers, the most frequent being 0, as the named mix says:
     dominant  95/5, at random
     random3   40/35/25, at random
     pattern3  40/35/25, repeating every twenty calls
     random5   five targets of equal share, at random  */
static inline void fill_mix(unsigned char *picks, size_t count, const char *name)
{
    static const struct {
        const char *name, *twenty;
        int random;
    } mixes[] = {
        {"dominant", "00000000000000000001", 1},
        {"random3", "00000000111111122222", 1},
        {"pattern3", "01201021010210120102", 0},
        {"random5", "00001111222233334444", 1},
    };
    for (size_t m = 0; name && m < COUNT(mixes); m++)
        if (strcmp(name, mixes[m].name) == 0) {
            for (size_t i = 0; i < count; i++)
                picks[i] = mixes[m].twenty[(mixes[m].random ? next_random() : i) % 20] - '0';
            return;
        }
    fputs("unknown mix\n", stderr);
    exit(2);
}

#endif
