#include <stdio.h>

static unsigned twice(unsigned x)
{
    return 2 * x;
}

unsigned (*step)(unsigned) = twice;

__attribute__((noinline)) static unsigned walk(unsigned x, int trips)
{
    for (int i = 0; i < trips; i++) {
        x = x * 1664525 + 1013904223;
        x = x >> 31 ? x ^ 5 : x + step(x) % 7 * 2;
    }
    return x;
}

int main(void)
{
    unsigned x = 1;
    for (int i = 0; i < 1000; i++)
        x = walk(x, 1) + walk(x, 100);
    printf("%u\n", x);
}
