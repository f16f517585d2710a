/* Four functions that divide by a constant, called 4,000,000, 40,000, 800 and 4 times. */
#include <stdio.h>

#define TIER(name, divisor)                                                                        \
    __attribute__((noipa)) unsigned name(unsigned value)                                           \
    {                                                                                              \
        return value / (divisor) + 12345;                                                          \
    }

TIER(busy, 10)
TIER(warm, 11)
TIER(tepid, 13)
TIER(rare, 19)

int main(void)
{
    unsigned sum = 0;
    for (unsigned i = 0; i < 4000000; i++) {
        sum += busy(i);
        if (i % 100 == 0)
            sum += warm(i);
        if (i % 5000 == 0)
            sum += tepid(i);
        if (i % 1000000 == 0)
            sum += rare(i);
    }
    printf("%u\n", sum);
    return 0;
}
