/* A short piece of work with the sites that training probes: a random branch on a load, a regular
   one, and a call through a pointer. */
#ifndef WORK_H
#define WORK_H

#include <stdint.h>

static uint32_t table[1 << 12];

static uint32_t twice(uint32_t x) { return 2 * x + 1; }
static uint32_t folded(uint32_t x) { return x ^ x >> 7; }
static uint32_t (*volatile steps[])(uint32_t) = {twice, folded};

__attribute__((noinline)) uint32_t work(uint64_t seed, long rounds)
{
    uint32_t sum = 0;
    for (long i = 0; i < rounds; i++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        if ((table[seed >> 52] ^ seed >> 40) & 1)
            sum += (uint32_t)i;
        else
            sum ^= 5;
        if (i % 3 == 0)
            sum *= 3;
        if (i % 16 == 0)
            sum = steps[seed >> 63](sum);
    }
    table[0] &= sum;
    return sum;
}

#endif
