/* TEST:
train
optimise
pgolens decisions --json --kind call . | holds '.decisions[0] | .action == "promoted" and .miss_rate < 0.25'
*/
/* The order of the targets repeats only after 4,000 calls.  By chance, two in three would miss. */
#include <stdio.h>

enum { PERIOD = 4000 };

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
    for (int i = 0; i < PERIOD; i++) {
        x = x * 1664525 + 1013904223;
        steps[i] = operations[(x >> 16) % 3];
    }
    for (int round = 0; round < 2500; round++)
        for (int i = 0; i < PERIOD; i++)
            x = steps[i](x);
    printf("%u\n", x);
}
