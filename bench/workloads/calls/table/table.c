/* One hot call through a table of function pointers, with small targets in the same unit.
   The cases are the mixes of kernel.h: dominant (one 95% target), random3 and pattern3
   (40/35/25, unpredictable and regular) and random5 (five equal, unpredictable).
   Form 1 guards the GUARDS most frequent targets.  */
#include "../kernel.h"

typedef uint64_t operation(uint64_t state, uint64_t operand);

static uint64_t add(uint64_t state, uint64_t operand)
{
    return state + operand;
}
static uint64_t flip(uint64_t state, uint64_t operand)
{
    return state ^ (operand << 7);
}
static uint64_t rotate(uint64_t state, uint64_t operand)
{
    return (state << 9 | state >> 55) - operand;
}
static uint64_t scale(uint64_t state, uint64_t operand)
{
    return state * 5 + operand;
}
static uint64_t fold(uint64_t state, uint64_t operand)
{
    return state ^ (state >> 11) ^ operand;
}

operation *operations[] = {add, flip, rotate, scale, fold};

static inline uint64_t apply(operation *target, uint64_t state, uint64_t operand)
{
#if FORM == 1
    if (target == add)
        return add(state, operand);
    if (GUARDS > 1 && target == flip)
        return flip(state, operand);
    if (GUARDS > 2 && target == rotate)
        return rotate(state, operand);
    if (GUARDS > 3 && target == scale)
        return scale(state, operand);
    if (GUARDS > 4 && target == fold)
        return fold(state, operand);
#endif
    return target(state, operand);
}

static unsigned char picks[500000];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    fill_mix(picks, COUNT(picks), argv[3]);
    uint64_t state = next_random();
    while (rounds--)
        for (size_t i = 0; i < COUNT(picks); i++)
            state = apply(operations[picks[i]], state, i);
    return finish(state);
}
