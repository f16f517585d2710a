/* What the calling-context kernels share.  Each is run as: prog SEED ROUNDS.  */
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
        fprintf(stderr, "usage: %s SEED ROUNDS\n", argv[0]);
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

/* Marks a callee that several callers share.  Form 1 inlines it before instrumentation, so each
   caller has a copy with counts of its own; otherwise it is a plain static function.  */
#if FORM == 1
#define SHARED static inline __attribute__((always_inline))
#else
#define SHARED static
#endif

#endif
