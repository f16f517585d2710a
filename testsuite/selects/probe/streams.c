/* One branch for each stream of outcomes, in a function of that name. */
#include <stdint.h>

enum { PERIOD = 1000 };

static inline uint32_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 32);
}

/* Each stream has a loop of its own, so that none can be told from another's history. */
#define STREAM(name, outcome)                                                                      \
    __attribute__((noipa)) unsigned name(uint64_t seed, unsigned length)                           \
    {                                                                                              \
        uint64_t state = seed;                                                                     \
        unsigned sum = 0;                                                                          \
        for (unsigned i = 0; i < length; i++) {                                                    \
            volatile int taken = (outcome);                                                        \
            if (taken)                                                                             \
                sum += i;                                                                          \
            else                                                                                   \
                sum ^= (unsigned)state;                                                            \
        }                                                                                          \
        return sum;                                                                                \
    }

static inline int scrambled(uint64_t number)
{
    next_random(&number);
    number ^= number >> 31;
    return (int)(next_random(&number) >> 31);
}

STREAM(coin, next_random(&state) >> 31)
STREAM(biased_70, next_random(&state) < UINT32_MAX / 10 * 7)
STREAM(biased_90, next_random(&state) < UINT32_MAX / 10 * 9)
STREAM(alternating, i & 1)
STREAM(period_7, 0x2d >> i % 7 & 1)
STREAM(period_1000, scrambled(i % PERIOD))

unsigned run_streams(uint64_t seed, unsigned length)
{
    return coin(seed, length) + biased_70(seed, length) + biased_90(seed, length) +
           alternating(seed, length) + period_7(seed, length) + period_1000(seed, length);
}
