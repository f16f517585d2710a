/* TEST:
train
optimise
pgolens decisions --json --kind call . | holds '.decisions[0] | .action == "promoted" and .miss_rate < 0.35'
*/
/* The order of the targets repeats only after 2,000 calls, and now and then is drawn anew.  By
   chance, two calls in three would miss. */
#include <stdio.h>

enum { PERIOD = 2000 };

static unsigned add(unsigned x)
{
    return x + 3;
}

static unsigned triple(unsigned x)
{
    return x * 3;
}

static unsigned flip(unsigned x)
{
    return x ^ 0x55;
}

unsigned (*const operations[])(unsigned) = {add, triple, flip};
unsigned (*steps[PERIOD])(unsigned);

int main(void)
{
    unsigned x = 1;
    for (int round = 0; round < 20000; round++) {
        if (round % 500 == 0)
            for (int i = 0; i < PERIOD; i++) {
                x = x * 1664525 + 1013904223;
                steps[i] = operations[(x >> 16) % 3];
            }
        for (int i = 0; i < PERIOD; i++)
            x = steps[i](x);
    }
    printf("%u\n", x);
}
