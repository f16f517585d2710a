#include <stdio.h>

unsigned toss(unsigned times);

int main(void)
{
    printf("%u\n", toss(10000));
    return 0;
}
