/* One hot call through a table of function pointers whose targets, some of them static, are in
   another unit.  Cases: pattern3 (40/35/25 in a regular pattern) and random5 (five equal,
   unpredictable targets, where the aim is to do no harm).
   Form 1 guards the GUARDS most frequent targets; it calls them directly and cannot inline them. */
#include "../kernel.h"
#include "operations.h"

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
