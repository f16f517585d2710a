#include <stdio.h>

__attribute__((noinline)) unsigned digits(unsigned x, unsigned base)
{
    unsigned sum = 0;
    for (unsigned i = 0; i < 100; i++)
        sum += (x + i + sum) % base;
    return sum;
}

int main(void)
{
    unsigned x = 1;
    for (int i = 0; i < 1000; i++)
        x += digits(x, 10) + digits(x, 12);
    printf("%u\n", x);
}
