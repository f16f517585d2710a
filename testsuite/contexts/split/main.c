#include <stdio.h>

unsigned repeat(int which, unsigned value), twice(int which, unsigned value);

int first = 0, second = 1;

int main(void)
{
    unsigned value = 1;
    for (int i = 0; i < 1000; i++)
        value = repeat(first, value) + repeat(second, value + 1) + twice(first, value);
    printf("%u\n", value);
    return 0;
}
