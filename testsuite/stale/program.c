#include <stdio.h>

static unsigned twice(unsigned x)
{
    return 2 * x;
}

static unsigned thrice(unsigned x)
{
    return 3 * x;
}

unsigned (*steps[2])(unsigned) = {twice, thrice};
volatile int flag;

__attribute__((noinline)) unsigned toss(unsigned x, int trips)
{
    unsigned sum = 0;
    /* toss starts */
    for (int i = 0; i < trips; i++) {
        x = x * 1664525 + 1013904223;
        if (x >> 31)
            sum += x >> 9;
        else
            sum ^= x;
    }
    return sum;
}

__attribute__((noinline)) unsigned walk(unsigned x, int trips)
{
    /* walk starts */
    for (int i = 0; i < trips; i++) {
        /* trip starts */
        x += steps[i % 10 == 0](x) + 1;
    }
    return x;
}

int main(void)
{
    unsigned x = 1;
    for (int i = 0; i < 100; i++)
        x = toss(x + i, 1000) + walk(x, 500);
    printf("%u\n", x);
}
