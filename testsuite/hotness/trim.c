/* TEST:
length() { instructions "$1" | grep -cvE "nop|xchg"; }
train -funroll-loops
optimise -funroll-loops "$ARG-trim=off"
hot=$(length hot) lukewarm=$(length lukewarm) vectorised=$(instructions vectorised | count_of xmm)

optimise -funroll-loops
equal "$(length hot)" "$hot"
at_most "$(length lukewarm)" $((lukewarm / 2 - 1))
[ "$vectorised" = 0 ] || instructions vectorised | has xmm
pgolens decisions --json --kind trim . | holds 'any(.decisions[]; .function == "lukewarm")'

optimise -funroll-loops "$ARG-hot=100"
equal "$(length lukewarm)" "$lukewarm"

# Beside one long loop, the rest is left as stock GCC has it.
rm ./*.gcda
train -funroll-loops -DWARM_CALLS=1
optimise -funroll-loops -DWARM_CALLS=1
equal "$(length lukewarm)" "$lukewarm"
*/
#include <stdio.h>

#ifndef WARM_CALLS
#define WARM_CALLS 100
#endif

enum { COUNT = 1000 };
static unsigned values[COUNT];

#define CHAIN(name)                                                                                \
    __attribute__((noipa)) unsigned name(unsigned x, int count)                                    \
    {                                                                                              \
        for (int i = 0; i < count; i++)                                                            \
            x = x * 33 ^ values[i];                                                                \
        return x;                                                                                  \
    }

CHAIN(hot)
CHAIN(warm)
CHAIN(lukewarm)

__attribute__((noipa)) void vectorised(int count)
{
    for (int i = 0; i < count; i++)
        values[i] += i;
}

int main(void)
{
    unsigned x = 1;
    vectorised(COUNT);
    for (int i = 0; i < 600; i++)
        x = hot(x, COUNT);
    for (int i = 0; i < WARM_CALLS; i++)
        x = warm(x, COUNT);
    printf("%u\n", lukewarm(x, COUNT));
}
