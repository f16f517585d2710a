/* What the kernels in this folder share: arguments, random data, a checksum and the forced forms.

   A kernel runs as "prog CASE SEED PASSES" and is compiled in one of three forms:
     no FORM   the natural code, left to the compiler; KEEP_BRANCH() expands to nothing
     FORM=1    the same code, with each KEEP_BRANCH() pinning its arm behind a branch
     FORM=2    the same decisions made without a branch (x86-64 only)  */
#ifndef KERNEL_H
#define KERNEL_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL static __attribute__((noinline))
#define NEW(type, count) ((type *)allocate(count, sizeof(type)))

#if FORM == 1
#define KEEP_BRANCH() __asm__ volatile("# arm %c0" : : "i"(__LINE__))
#else
#define KEEP_BRANCH() ((void)0)
#endif

/* if (a CC b) to = from;  CC is an x86 condition: l, g (signed), b, a, ae (unsigned), e, ne...  */
#define MOVE_IF(a, cc, b, to, from)                                                                \
    __asm__("cmp %2, %1; cmov" #cc " %3, %0"                                                       \
            : "+r"(to)                                                                             \
            : "r"(a), "re"((__typeof__(a))(b)), "r"((__typeof__(to))(from))                        \
            : "cc")

/* Two moves on one comparison; every operand is read before either is written.  */
#define MOVE2_IF(a, cc, b, to1, from1, to2, from2)                                                 \
    __asm__("cmp %3, %2; cmov" #cc " %4, %0; cmov" #cc " %5, %1"                                   \
            : "+&r"(to1), "+r"(to2)                                                                \
            : "r"(a), "re"((__typeof__(a))(b)), "r"((__typeof__(to1))(from1)),                     \
              "r"((__typeof__(to2))(from2))                                                        \
            : "cc")

static const char *case_name;
static long passes;
static uint64_t random_state, checksum;

static inline void start(int argc, char **argv)
{
    if (argc != 4) {
        fprintf(stderr, "usage: %s CASE SEED PASSES\n", argv[0]);
        exit(2);
    }
    case_name = argv[1];
    random_state = strtoull(argv[2], NULL, 10);
    passes = strtol(argv[3], NULL, 10);
}

/* The position of the chosen case among NAMES, which are separated by spaces.  */
static inline int case_among(const char *names)
{
    for (int position = 0; *names; position++) {
        size_t length = strcspn(names, " ");
        if (length == strlen(case_name) && !strncmp(names, case_name, length))
            return position;
        names += length + (names[length] == ' ');
    }
    fprintf(stderr, "unknown case '%s'\n", case_name);
    exit(2);
}

/* Zeroed memory.  Its address escapes, so that the barrier in record() covers it.  */
static inline void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        perror("calloc");
        exit(1);
    }
    __asm__ volatile("" : : "r"(memory) : "memory");
    return memory;
}

/* A counter, scrambled by one wide multiplication.  */
static inline uint64_t random64(void)
{
    random_state += 0x9e3779b97f4a7c15;
    __uint128_t product = (__uint128_t)random_state * (random_state ^ 0xd1b54a32d192ed03);
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

static inline uint32_t random_below(uint32_t limit)
{
    return (random64() >> 32) * limit >> 32;
}

/* Adds a result to the checksum.  The barrier stops a pass from being merged with the next.  */
static inline void record(uint64_t result)
{
    checksum = (checksum ^ checksum >> 29) * 0x100000001b3 + result;
    __asm__ volatile("" : : : "memory");
}

static inline int finish(void)
{
    printf("%016" PRIx64 "\n", checksum);
    return 0;
}

#endif
